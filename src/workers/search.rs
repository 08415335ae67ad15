//! The computer's moves and the reviews of Ultimate tic-tac-toe.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(request: &[u8]) {
    workers::serve::<workers::SearchRequest>(request);
}

fn main() {}
