use language::Phrase;
use yew::prelude::*;

use super::Text;
use crate::hooks::use_language;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub facts: Vec<(&'static Phrase, String)>,
}

/// Figures side by side, each under its caption.
#[component]
pub fn Facts(props: &Props) -> Html {
    let lang = use_language();
    html! {
        <dl class="facts">
            for (caption, value) in &props.facts {
                <div>
                    <dt><Text value={lang.say(caption)} /></dt>
                    <dd><Text value={value.clone()} /></dd>
                </div>
            }
        </dl>
    }
}
