//! Messages about something that has gone wrong.

use language::{Phrase, phrases};
use yew::prelude::*;

use super::{Button, Icon, Look, Text};
use crate::hooks::{use_language, use_site_context};
use crate::platform::page;

phrases! {
    DISMISS: "Dismiss", "알림 닫기";
}

#[derive(Clone, Properties, PartialEq)]
pub struct Notice {
    pub message: AttrValue,
    /// For something that is worth knowing but stops nothing. It is not red, and does not interrupt
    /// a screen reader.
    #[prop_or_default]
    pub is_quiet: bool,
    /// A button that does something about it.
    #[prop_or_default]
    pub action: Option<(&'static Phrase, Callback<()>)>,
    pub on_dismiss: Callback<()>,
}

impl Notice {
    pub fn problem(message: impl Into<AttrValue>, on_dismiss: Callback<()>) -> Self {
        Self {
            message: message.into(),
            is_quiet: false,
            action: None,
            on_dismiss,
        }
    }
}

#[component]
pub fn Alert(notice: &Notice) -> Html {
    let lang = use_language();
    let main = use_site_context().main;
    let on_dismiss = notice.on_dismiss.clone();
    let dismiss = move |()| {
        page::focus_node(&main);
        on_dismiss.emit(());
    };
    html! {
        <div class={classes!("notice", if notice.is_quiet { "quiet" } else { "problem" })}>
            <Icon name="warning" />
            <p role="alert" aria-live={notice.is_quiet.then_some("polite")}>
                <Text value={&notice.message} />
            </p>
            if let Some((label, on_press)) = &notice.action {
                <Button label={lang.say(label)} {on_press} />
            }
            <Button look={Look::Icon} icon="close" label={lang.say(DISMISS)} on_press={dismiss} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CaptionProps {
    /// The page's own notice. It comes before the site's, which is in context.
    pub notice: Option<Notice>,
    /// The caption says something that the player has asked for, so any notice waits.
    pub is_wanted: bool,
    pub children: Html,
}

/// The words under a board. A notice takes their place, so that it never moves or hides the board.
#[component]
pub fn Caption(props: &CaptionProps) -> Html {
    let site_notice = use_context::<Option<Notice>>().flatten();
    let notice = props
        .notice
        .clone()
        .or(site_notice)
        .filter(|_| !props.is_wanted);
    html! {
        <div class={classes!("caption", notice.is_some().then_some("has-notice"))}>
            { props.children.clone() }
            if let Some(notice) = notice {
                <Alert ..notice />
            }
        </div>
    }
}
