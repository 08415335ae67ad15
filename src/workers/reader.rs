//! Minesweeper's boards and replays, from files and pasted text.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(request: &[u8]) {
    workers::serve::<workers::OpenFile>(request);
}

fn main() {}
