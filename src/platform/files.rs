//! Files in and out, and the clipboard.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::futures::JsFuture;
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// Long enough for any browser to have started the download.
const DOWNLOAD_URL_LIFE_MS: u32 = 10_000;

pub fn download(name: &str, bytes: &[u8]) {
    let start = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(DOWNLOAD_URL_LIFE_MS, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    if let Err(error) = start() {
        web_sys::console::error_1(&error);
    }
}

/// At most the first `limit` bytes, so that a huge file costs no more than a large one.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, limit as i32).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Whether the clipboard took the text.
pub async fn copy(text: &str) -> bool {
    // Pages served without TLS have no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
