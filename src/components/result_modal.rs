//! The end of a game of either kind. It stands at the foot of the window, where the page keeps room
//! for its tools, and grows upwards. So it covers little or none of the board, and its buttons are
//! always in the same place.

use language::phrases;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Button, Dialog, Icon, Look, PageLink};
use crate::hooks::use_site_context;
use crate::route::Route;
use crate::words::{MENU, MORE, REWIND};

phrases! {
    PLAY_AGAIN: "Play again", "다시 하기";
    VIEW_BOARD: "View board", "판 보기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Such as "You won": the dialog's name.
    pub outcome: AttrValue,
    /// The whole result in words, for a screen reader.
    pub summary: AttrValue,
    /// The one thing that is said large, and the line under it.
    pub headline: Html,
    pub detail: Html,
    #[prop_or_default]
    pub picture: Html,
    /// There is something to learn by going back, so Rewind is the button that stands out.
    pub suggests_rewind: bool,
    pub is_more_open: bool,
    /// What More shows.
    pub children: Html,
    pub on_rewind: Callback<()>,
    pub on_play_again: Callback<()>,
    pub on_more: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ResultModal(props: &Props) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    // While Settings or the rules are open, the result waits for them to close.
    if site.has_dialog {
        return Html::default();
    }
    // The page is not dimmed, so a press on it is expected to do something. One on the board may be
    // a late move.
    let on_close = props.on_close.clone();
    let on_backdrop = move |event: PointerEvent| {
        if site
            .board
            .cast()
            .is_some_and(|board| is_over(&board, &event))
        {
            return;
        }
        let button = button_under(&event);
        on_close.emit(());
        if let Some(button) = button {
            button.click();
        }
    };
    let (rewind, play_again) = if props.suggests_rewind {
        (Look::Past, Look::Plain)
    } else {
        (Look::Plain, Look::Primary)
    };
    html! {
        <Dialog
            title={&props.outcome} heading={props.headline.clone()} summary={&props.summary}
            class={if props.is_more_open { "result is-expanded" } else { "result" }}
            close_label={VIEW_BOARD} on_backdrop={Callback::from(on_backdrop)}
            on_close={&props.on_close}
        >
            <div class="result-picture">{ props.picture.clone() }</div>
            <div class="result-detail">{ props.detail.clone() }</div>
            <div class="result-choices">
                <Button
                    look={rewind} icon="rewind" label={lang.say(REWIND)} on_press={&props.on_rewind}
                />
                <Button
                    look={play_again} label={lang.say(PLAY_AGAIN)} on_press={&props.on_play_again}
                />
                <Button
                    look={Look::Round} class="toggle" icon="more" label={lang.say(MORE)}
                    expanded={props.is_more_open} on_press={&props.on_more}
                />
            </div>
            if props.is_more_open {
                <div class="result-more">
                    { props.children.clone() }
                    <PageLink class="button quiet" to={Route::Menu}>
                        <Icon name="home" />
                        { lang.say(MENU) }
                    </PageLink>
                </div>
            }
        </Dialog>
    }
}

/// The page behind a modal is inert, so the browser cannot be asked what lies at a point.
fn button_under(event: &PointerEvent) -> Option<HtmlElement> {
    let buttons = gloo::utils::document()
        .query_selector_all("main button:not(dialog button)")
        .ok()?;
    let mut buttons = (0..buttons.length())
        .filter_map(|index| buttons.get(index)?.dyn_into::<HtmlElement>().ok());
    buttons.find(|button| event.button() == 0 && is_over(button, event) && is_visible(button))
}

fn is_visible(element: &Element) -> bool {
    let style = gloo::utils::window()
        .get_computed_style(element)
        .ok()
        .flatten();
    style.is_some_and(|style| {
        style
            .get_property_value("visibility")
            .is_ok_and(|value| value == "visible")
    })
}

fn is_over(element: &Element, event: &PointerEvent) -> bool {
    let rect = element.get_bounding_client_rect();
    (rect.left()..rect.right()).contains(&event.client_x().into())
        && (rect.top()..rect.bottom()).contains(&event.client_y().into())
}
