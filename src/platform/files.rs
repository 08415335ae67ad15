//! Files in and out, the clipboard and the share sheet.

use gloo::file::futures::read_as_bytes;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use minesweeper::formats::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use web_sys::js_sys::futures::JsFuture;
use web_sys::js_sys::{Array, JsString, Promise, Reflect};
use web_sys::{DomException, FileReader, HtmlAnchorElement, ShareData};

use crate::library::backup::{BackupError, Piece};

/// Long enough for any browser to have started the download.
const DOWNLOAD_URL_LIFE_MS: u32 = 10_000;
/// About 50 Expert games, which take a frame or two to check.
const CHARACTERS_IN_A_PIECE: u32 = 64 << 10;

pub fn download(name: &str, bytes: &[u8]) {
    download_blob(name, Blob::new(bytes));
}

/// `pieces` is an array of strings.
pub fn download_text(name: &str, pieces: &Array) {
    if let Ok(blob) = web_sys::Blob::new_with_str_sequence(pieces) {
        download_blob(name, blob.into());
    }
}

fn download_blob(name: &str, blob: Blob) {
    let Ok(element) = document().create_element("a") else {
        return;
    };
    let url = ObjectUrl::from(blob);
    let link: HtmlAnchorElement = element.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_URL_LIFE_MS, move || drop(url)).forget();
}

/// A board or a replay. It reads at most one byte past their limit, so that a huge file costs no
/// more than a large one.
pub async fn read_start(file: &web_sys::Blob) -> Option<Vec<u8>> {
    read_as_bytes(&Blob::from(file.clone()).slice(0, MAX_FILE_BYTES as u64 + 1))
        .await
        .ok()
}

/// A backup. Its text stays with the browser, and only one piece at a time is copied into the
/// wasm's memory.
pub async fn read_in_pieces(
    file: &web_sys::Blob,
) -> Result<Box<dyn Iterator<Item = Piece>>, BackupError> {
    let text = read_text(file).await.ok_or(BackupError::Unreadable)?;
    let length = text.length();
    Ok(Box::new(
        (0..length)
            .step_by(CHARACTERS_IN_A_PIECE as usize)
            .map(move |start| Piece {
                text: text.slice(start, start + CHARACTERS_IN_A_PIECE).into(),
                percent: (100 * u64::from(start) / u64::from(length)) as u8,
            }),
    ))
}

async fn read_text(file: &web_sys::Blob) -> Option<JsString> {
    let reader = FileReader::new().ok()?;
    let has_ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(has_ended).await.ok()?;
    reader.result().ok()?.dyn_into().ok()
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

pub enum Sharing {
    Done,
    /// The visitor has closed the sheet without choosing.
    Dismissed,
    NoSheet,
}

/// Offers a link through the system's share sheet.
pub async fn share(text: &str, url: &str) -> Sharing {
    if !has_share_sheet() {
        return Sharing::NoSheet;
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&data)).await else {
        return Sharing::Done;
    };
    match error.unchecked_into::<DomException>().name().as_str() {
        "AbortError" => Sharing::Dismissed,
        // A double tap, which finds the sheet open already.
        "InvalidStateError" => Sharing::Done,
        _ => Sharing::NoSheet,
    }
}
