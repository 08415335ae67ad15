//! Minesweeper's hints, odds, reviews, lessons and no-guess boards.

use minesweeper::solver::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(question: &[u8]) {
    workers::serve(question, |question: Question, progress| question.answer(progress));
}

fn main() {}
