//! Minesweeper's boards and replays, from files and pasted text.

use minesweeper::solver::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(question: &[u8]) {
    workers::serve(question, |question: Question, _| question.open());
}

fn main() {}
