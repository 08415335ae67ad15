use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Icon;
use crate::platform::files;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// Gets the file, cut off one byte past the limit, or `None` if it cannot be read.
    pub on_file: Callback<Option<Vec<u8>>>,
}

#[component]
pub fn FileButton(props: &Props) -> Html {
    let reader = use_mut_ref(|| None);
    let on_file = props.on_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|chosen| chosen.get(0)) else { return };
        // Otherwise choosing the same file again would go unnoticed.
        input.set_value("");
        reader.replace(Some(files::read(file, on_file.clone())));
    };
    html! {
        <label class="button">
            <Icon name="upload" />
            { &props.label }
            <input class="visually-hidden" type="file" {onchange} />
        </label>
    }
}
