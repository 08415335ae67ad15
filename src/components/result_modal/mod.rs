mod placement;

use language::phrases;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use self::placement::{Rect, place};
use super::{Button, Dialog, Icon, Look, PageLink, Text};
use crate::hooks::{use_frame, use_language, use_window_event};
use crate::platform::page;
use crate::route::Route;
use crate::words;

phrases! {
    PLAY_AGAIN: "Play again", "다시 하기";
    VIEW_BOARD: "View board", "판 보기";
}

/// Good news, bad news or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

impl Tone {
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Neutral => "neutral",
            Self::Bad => "bad",
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcome: AttrValue,
    /// What happened, in plain words.
    pub story: AttrValue,
    pub tone: Tone,
    pub emblem: &'static str,
    /// What must stay in view.
    pub subject: NodeRef,
    /// The game's own buttons.
    pub actions: Html,
    /// Figures, for those who look.
    pub children: Html,
    pub on_play_again: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ResultModal(props: &Props) -> Html {
    let lang = use_language();
    let board = use_frame().board;
    let dialog = use_node_ref();
    let put_in_place = {
        let (dialog, subject) = (dialog.clone(), props.subject.clone());
        move || put(&dialog, &board, &subject)
    };
    use_effect(put_in_place.clone());
    use_window_event("resize", Callback::from(move |_| put_in_place()));

    html! {
        <Dialog
            node={dialog} title={&props.outcome} summary={&props.story} class="result"
            unasked=true on_close={&props.on_close}
        >
            <div class="emblem" data-tone={props.tone.name()}><Icon name={props.emblem} /></div>
            <p class="story"><Text value={&props.story} /></p>
            <div class="result-choices">
                <Button look={Look::Primary} label={lang.say(PLAY_AGAIN)} on_press={&props.on_play_again} />
                <Button label={lang.say(VIEW_BOARD)} on_press={&props.on_close} />
            </div>
            <div class="result-actions">
                { props.actions.clone() }
                <PageLink class="button quiet" to={Route::Menu}><Icon name="home" />{ lang.say(words::MENU) }</PageLink>
            </div>
            { props.children.clone() }
        </Dialog>
    }
}

fn put(dialog: &NodeRef, board: &NodeRef, subject: &NodeRef) {
    let Some(element) = dialog.cast::<HtmlElement>() else { return };
    let (width, height) = page::window_size();
    let window = Rect { width: width.into(), height: height.into(), ..Rect::default() };
    let panel = place(rect(dialog), window, rect(board), rect(subject));
    // It grows, when its details are opened, toward the middle of the window.
    let (edge, distance) = if panel.top + panel.height / 2.0 > 0.6 * window.height {
        ("bottom", window.height - panel.bottom())
    } else {
        ("top", panel.top)
    };
    let (left, distance) = (panel.left as i32, distance as i32);
    element.style().set_css_text(&format!("left:{left}px;{edge}:{distance}px"));
}

fn rect(node: &NodeRef) -> Rect {
    let Some(rect) = node.cast::<Element>().map(|element| element.get_bounding_client_rect()) else {
        return Rect::default();
    };
    Rect { left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() }
}
