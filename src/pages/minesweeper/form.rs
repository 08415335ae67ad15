//! The form for a board of any size.

use minesweeper::{Action, Config, ConfigError, Mode};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::field::focus_cursor;
use super::problems;
use super::store::Dispatcher;
use super::text::CUSTOM;
use crate::language::{phrases, use_language};
use crate::platform::{entropy, page};

const FIRST_VALUES: [usize; 3] = [10, 10, 20];
const ERROR_IDS: [&str; 3] = ["width-error", "height-error", "mines-error"];

phrases! {
    WIDTH: "Width", "가로";
    HEIGHT: "Height", "세로";
    MINES: "Mines", "지뢰";
    START: "Start", "시작";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub current: Option<Config>,
    pub mode: Mode,
    pub on_start: Callback<()>,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let lang = use_language();
    let dispatcher = use_context::<Dispatcher>();
    let inputs = use_memo((), |()| [(); 3].map(|()| NodeRef::default()));
    let errors = use_state(Vec::new);
    let values =
        props.current.map_or(FIRST_VALUES, |config| [config.size().width(), config.size().height(), config.mines()]);

    let onsubmit = {
        let (inputs, errors, mode, on_start) = (inputs.clone(), errors.clone(), props.mode, props.on_start.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = |field: usize| inputs[field].cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
            match (Config::parse(&typed(0), &typed(1), &typed(2)), &dispatcher) {
                (Ok(config), Some(dispatcher)) => {
                    dispatcher.dispatch(Action::StartGame { config, mode, seed: entropy::seed() });
                    on_start.emit(());
                    focus_cursor();
                }
                (Err(found), _) => {
                    inputs[field_of(found[0])].cast().inspect(page::focus);
                    errors.set(found);
                }
                (Ok(_), None) => {}
            }
        }
    };
    // Text fields, because a number field would swallow "1,000" and full-width digits unseen.
    let fields = [WIDTH, HEIGHT, MINES].into_iter().enumerate().map(|(field, name)| {
        let is_wrong = errors.iter().any(|&error| field_of(error) == field);
        html! {
            <label>
                { lang.say(name) }
                <input
                    ref={&inputs[field]} class="input" inputmode="numeric" autocomplete="off"
                    ~defaultValue={values[field].to_string()}
                    aria-invalid={is_wrong.then_some("true")} aria-describedby={is_wrong.then_some(ERROR_IDS[field])}
                />
            </label>
        }
    });
    let messages = errors.iter().map(|&error| {
        html! { <p id={ERROR_IDS[field_of(error)]} class="error" role="alert">{ problems::config(lang, error) }</p> }
    });
    html! {
        <form class="custom" aria-label={lang.say(CUSTOM)} {onsubmit}>
            { for fields }
            <button class="button primary">{ lang.say(START) }</button>
            <>{ for messages }</>
        </form>
    }
}

fn field_of(error: ConfigError) -> usize {
    match error {
        ConfigError::Width => 0,
        ConfigError::Height => 1,
        ConfigError::Mines { .. } => 2,
    }
}
