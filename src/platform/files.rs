//! Files in and out, the clipboard and the share sheet.

use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use minesweeper::formats::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Reflect;
use web_sys::js_sys::futures::JsFuture;
use web_sys::{DomException, HtmlAnchorElement, ShareData};
use yew::Callback;

/// Long enough for any browser to have started the download.
const DOWNLOAD_URL_LIFE_MS: u32 = 10_000;

pub fn download(name: &str, bytes: &[u8]) {
    let Ok(element) = document().create_element("a") else { return };
    let url = ObjectUrl::from(Blob::new(bytes));
    let link: HtmlAnchorElement = element.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_URL_LIFE_MS, move || drop(url)).forget();
}

/// Reads at most one byte past the limit, so that a huge file costs no more than a large one.
/// Dropping the reader cancels it.
pub fn read(file: web_sys::File, on_read: Callback<Option<Vec<u8>>>) -> FileReader {
    read_as_bytes(&Blob::from(file).slice(0, MAX_FILE_BYTES as u64 + 1), move |bytes| on_read.emit(bytes.ok()))
}

/// Whether the clipboard took the text.
pub async fn copy(text: &str) -> bool {
    // Pages served without TLS have no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Whether the system's share sheet came up, even if the visitor then closed it.
pub async fn share(text: &str, url: &str) -> bool {
    if !has_share_sheet() {
        return false;
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => true,
        // The second is a double tap, which finds the sheet open already.
        Err(error) => matches!(&*error.unchecked_into::<DomException>().name(), "AbortError" | "InvalidStateError"),
    }
}
