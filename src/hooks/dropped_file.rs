//! Files that are dropped or pasted on the page.

use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, DataTransfer, File};
use yew::prelude::*;

use super::use_window_event;

#[hook]
pub fn use_dropped_file(on_file: Callback<Blob>) {
    let take = Callback::from(move |event: Event| {
        if let Some(file) = dropped_file(&event) {
            event.prevent_default();
            on_file.emit(file.into());
        }
    });
    // Unless both of these are taken, the browser leaves the page for a dropped file.
    use_window_event(
        "dragover",
        Callback::from(|event: Event| event.prevent_default()),
    );
    use_window_event("drop", take.clone());
    // Pasted text is left to the fields: on Linux, a middle click that chords also pastes.
    use_window_event("paste", take);
}

fn dropped_file(event: &Event) -> Option<File> {
    let first_file = |data: DataTransfer| data.files()?.get(0);
    if event.type_() == "drop" {
        return first_file(event.unchecked_ref::<DragEvent>().data_transfer()?);
    }
    let file = first_file(event.unchecked_ref::<ClipboardEvent>().clipboard_data()?)?;
    // Cells copied from a spreadsheet come with a picture of themselves.
    (file.type_() != "image/png").then_some(file)
}
