//! Puts functions that look alike next to each other in a wasm file, as native linkers can.
//!
//! gzip finds a repeat only within 32 KB, and Yew generates much the same code for each component.
//! No function is changed, but for the numbers by which it names the others.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::Result;

/// Functions are compared by their snippets of this many bytes.
const SNIPPET: usize = 5;
/// A snippet that more functions have is near at hand in any order.
const MOST_OWNERS: usize = 100;
/// A function's pull on those like it halves with each this many bytes placed after it.
const HALF_LIFE: f64 = 24_000.0;
/// Added to each length, so that the tiniest functions do not always come first.
const HANDICAP: usize = 200;

pub fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut module = Module::new();
    Reorder::new(imported, alike_together(&bodies)).parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Next always comes the function that has the most in common with those just placed.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let snippets: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(SNIPPET).collect()).collect();
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, snippets) in snippets.iter().enumerate() {
        for snippet in snippets {
            owners.entry(snippet).or_default().push(function);
        }
    }

    let mut pulls = vec![0.0_f64; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(best) = (0..waiting.len()).max_by(|&a, &b| pulls[waiting[a]].total_cmp(&pulls[waiting[b]])) {
        let placed = waiting.swap_remove(best);
        order.push(placed);
        let fading = 0.5_f64.powf(bodies[placed].len() as f64 / HALF_LIFE);
        for &function in &waiting {
            pulls[function] *= fading;
        }
        for sharers in snippets[placed].iter().map(|snippet| &owners[snippet]) {
            for &function in sharers.iter().filter(|_| sharers.len() <= MOST_OWNERS) {
                pulls[function] += 1.0 / (sharers.len() * (snippets[function].len() + HANDICAP)) as f64;
            }
        }
    }
    order
}

struct Reorder {
    /// For each place, the function that goes there, not counting imported ones.
    order: Vec<usize>,
    /// For each function, its number from now on. Imported ones come first, and keep theirs.
    numbers: Vec<usize>,
}

impl Reorder {
    fn new(imported: usize, order: Vec<usize>) -> Self {
        let mut numbers: Vec<usize> = (0..imported + order.len()).collect();
        for (place, &function) in order.iter().enumerate() {
            numbers[imported + function] = imported + place;
        }
        Self { order, numbers }
    }
}

type Encoded<T> = std::result::Result<T, Error>;

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Encoded<u32> {
        Ok(self.numbers[function as usize] as u32)
    }

    fn parse_function_section(&mut self, output: &mut FunctionSection, input: FunctionSectionReader) -> Encoded<()> {
        let types: Vec<u32> = input.into_iter().collect::<wasmparser::Result<_>>()?;
        for &function in &self.order {
            output.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, output: &mut CodeSection, input: CodeSectionReader) -> Encoded<()> {
        let bodies: Vec<_> = input.into_iter().collect::<wasmparser::Result<_>>()?;
        for function in self.order.clone() {
            self.parse_function_body(output, bodies[function].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_that_look_alike_become_neighbours() {
        let order = alike_together(&[b"abcdefgh1", b"stuvwxyz1", b"abcdefgh2", b"stuvwxyz2"]);
        assert_eq!(order, [3, 1, 2, 0]);
    }
}
