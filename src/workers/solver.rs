//! Minesweeper's hints, odds, reviews, lessons and no-guess boards.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(request: &[u8]) {
    workers::serve::<workers::SolverRequest>(request);
}

fn main() {}
