//! The form for a board of any size.

use language::phrases;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::words;
use crate::components::Text;
use crate::hooks::{use_language, use_send};
use crate::pages::minesweeper::state::{Form, FormField, Msg, SetupMsg};
use crate::platform::page;

phrases! {
    WIDTH: "Width", "가로";
    HEIGHT: "Height", "세로";
    MINES: "Mines", "지뢰";
    START: "Start", "시작";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: Form,
}

#[component]
pub fn CustomForm(Props { form }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let inputs = use_memo((), |()| FormField::ALL.map(|_| NodeRef::default()));
    use_effect_with((form.focus, form.attempts), {
        let inputs = inputs.clone();
        move |&(focus, _)| {
            if let Some(field) = focus {
                page::focus_node(&inputs[field as usize]);
            }
        }
    });

    let onsubmit = {
        let inputs = inputs.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = |input: &NodeRef| {
                input
                    .cast()
                    .as_ref()
                    .map(HtmlInputElement::value)
                    .unwrap_or_default()
            };
            let [width, height, mines] = inputs.each_ref().map(typed);
            send.emit(Msg::Setup(SetupMsg::Submit {
                width,
                height,
                mines,
            }));
        }
    };
    // Text fields, because a number field would swallow "1,000" and full-width digits unseen.
    let fields = FormField::ALL
        .into_iter()
        .zip([WIDTH, HEIGHT, MINES])
        .map(|(field, name)| {
            let is_wrong = form
                .errors
                .iter()
                .any(|&error| FormField::of(error) == field);
            html! {
                <label class="captioned">
                    { lang.say(name) }
                    <input
                        ref={&inputs[field as usize]} class="input" inputmode="numeric"
                        autocomplete="off" ~defaultValue={form.values[field as usize].to_string()}
                        aria-invalid={is_wrong.then_some("true")}
                        aria-describedby={is_wrong.then_some(error_id(field))}
                    />
                </label>
            }
        });
    html! {
        <form class="custom" aria-label={lang.say(words::CUSTOM)} {onsubmit}>
            { for fields }
            <button class="button primary">{ lang.say(START) }</button>
            for &error in &form.errors {
                <p id={error_id(FormField::of(error))} class="error" role="alert">
                    <Text value={error.words(lang)} />
                </p>
            }
        </form>
    }
}

fn error_id(field: FormField) -> &'static str {
    match field {
        FormField::Width => "width-error",
        FormField::Height => "height-error",
        FormField::Mines => "mines-error",
    }
}
