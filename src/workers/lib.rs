//! A worker's side of `platform::worker`. The workers are a crate of their own so that they can be
//! built for speed while the page is built for size.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(percent: u8);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_answer(bytes: Vec<u8>);
}

/// Posts each new percentage, and then the answer. A question that cannot be read gets an empty one.
pub fn serve<Q: DeserializeOwned, A: Serialize>(question: &[u8], answer: fn(Q, &mut dyn FnMut(u8)) -> A) {
    let mut reported = 0;
    let mut progress = |percent| {
        if percent != reported {
            reported = percent;
            post_progress(percent);
        }
    };
    let answer = postcard::from_bytes(question).map(|question| answer(question, &mut progress));
    post_answer(answer.and_then(|answer| postcard::to_allocvec(&answer)).unwrap_or_default());
}
