//! A worker's end of the line to the page, whose own end is `platform::worker`.

use wasm_bindgen::prelude::*;

use crate::{Monitor, Request};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(percent: u8);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_answer(bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Posts each new percentage, and then the output. A request that cannot be read gets no bytes,
/// which the page takes for a failure.
pub fn serve<R: Request>(request: &[u8]) {
    let mut reported = 0;
    let mut report = |percent| {
        if percent != reported {
            reported = percent;
            post_progress(percent);
        }
    };
    let mut monitor = Monitor {
        report: &mut report,
        clock: &mut || now() as u64,
    };
    let answer = postcard::from_bytes(request).map(|request: R| request.answer(&mut monitor));
    post_answer(answer.unwrap_or_default());
}
