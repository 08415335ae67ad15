//! The computer's moves and the reviews of Ultimate tic-tac-toe.

use tictactoe::ultimate::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn answer(question: &[u8]) {
    workers::serve(question, |question: Question, progress| question.answer(&mut || now() as u64, progress));
}

fn main() {}
