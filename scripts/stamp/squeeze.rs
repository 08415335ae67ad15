//! Takes the bytes that gzip cannot pack out of wasm-bindgen's output.

use std::collections::HashMap;

const IMPORT_PREFIX: &str = "__wbg_";
const HASH_DIGITS: usize = 16;

/// Each import's name ends in a hash, in both files, only to keep equal names apart. A count of
/// the same length does that too, and leaves every offset in the wasm as it was.
pub fn number_imports(script: &mut String, wasm: &mut [u8]) {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut squeezed = String::new();
    for line in script.lines().map(str::trim) {
        let import = line.split_once(':').map(|(name, _)| name).filter(|name| name.starts_with(IMPORT_PREFIX));
        let place =
            import.and_then(|name| Some((name, wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes())?)));
        match place {
            Some((name, offset)) => {
                let stem = &name[..name.len() - HASH_DIGITS];
                let count = counts.entry(stem).and_modify(|count| *count += 1).or_default();
                let renamed = format!("{stem}{count:0HASH_DIGITS$}");
                wasm[offset..offset + name.len()].copy_from_slice(renamed.as_bytes());
                squeezed += &line.replacen(name, &renamed, 1);
            }
            None => squeezed += line,
        }
        squeezed.push('\n');
    }
    *script = squeezed;
}
