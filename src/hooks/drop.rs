//! Files that are dropped on the page.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::use_window_event;
use crate::platform::files;

/// `on_file` gets what a [`FileButton`](crate::components::FileButton) would give it.
#[hook]
pub fn use_dropped_file(on_file: Callback<Option<Vec<u8>>>) {
    let reader = use_mut_ref(|| None);
    // Unless both are taken, the browser leaves the page for the file.
    use_window_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    let on_drop = move |event: Event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0));
        if let Some(file) = dropped {
            event.prevent_default();
            reader.replace(Some(files::read(file, on_file.clone())));
        }
    };
    use_window_event("drop", Callback::from(on_drop));
}
