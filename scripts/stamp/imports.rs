//! Numbers the functions that a wasm file imports from its script.
//!
//! wasm-bindgen ends each of their names with a hash, which gzip cannot shrink, in both files.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

use crate::Result;

const PREFIX: &str = "__wbg_";

/// Returns the wasm and the script with their new names.
pub fn number(wasm: &[u8], script: String) -> Result<(Vec<u8>, String)> {
    let mut renamer = Renamer { script };
    let mut module = Module::new();
    renamer.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), renamer.script))
}

struct Renamer {
    script: String,
}

type Encoded<T> = std::result::Result<T, Error>;

impl Reencode for Renamer {
    type Error = Infallible;

    fn parse_import_section(&mut self, output: &mut ImportSection, input: ImportSectionReader) -> Encoded<()> {
        for (index, import) in input.into_imports().enumerate() {
            let import = import?;
            let mut name = import.name.to_owned();
            if name.starts_with(PREFIX) {
                name = format!("{PREFIX}{index}");
                self.script = self.script.replace(import.name, &name);
            }
            output.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::EntityType;

    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        for name in names {
            imports.import("script", name, EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn both_files_get_the_same_new_names() {
        let renamed = number(&importing(["other", "__wbg_now_1f"]), "{other, __wbg_now_1f}".into()).unwrap();
        assert_eq!(renamed, (importing(["other", "__wbg_1"]), "{other, __wbg_1}".into()));
    }
}
