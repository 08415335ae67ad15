//! The solver's side of the worker. It is a crate of its own so that it can be built for speed
//! while the page is built for size.

use minesweeper::solver::{Answer, Question, Reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

#[wasm_bindgen]
pub fn answer(question: &[u8]) {
    let mut reported = 0;
    let mut progress = |percent| {
        if std::mem::replace(&mut reported, percent) != percent {
            post(&Reply::Progress(percent));
        }
    };
    let question = postcard::from_bytes::<Question>(question);
    post(&Reply::Done(question.map_or(Answer::Nothing, |question| question.answer(&mut progress))));
}

fn post(reply: &Reply) {
    post_message(postcard::to_allocvec(reply).unwrap_or_default());
}
