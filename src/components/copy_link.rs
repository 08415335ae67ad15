use language::{Phrase, phrases};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Announcement, Button, Dialog, Look};
use crate::hooks::use_language;
use crate::platform::files;

phrases! {
    COPY_LINK: "Copy link", "링크 복사";
    COPIED: "Link copied", "복사됨";
    REFUSED:
        "The browser did not allow copying. Select the link and copy it by hand.",
        "브라우저가 복사를 허용하지 않았습니다. 링크를 선택해 직접 복사하세요.";
    LINK: "Link", "링크";
}

const CONFIRMATION_MS: u32 = 2_000;

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied,
    Refused(AttrValue),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or(COPY_LINK)]
    pub label: &'static Phrase,
    #[prop_or_default]
    pub look: Look,
    /// Words to go before the link.
    #[prop_or_default]
    pub text: AttrValue,
    /// Copies only where the system has no share sheet, or refuses it.
    #[prop_or_default]
    pub prefers_sheet: bool,
    /// Asked only on a click, so that the page never holds what the link gives away.
    pub link: Callback<(), String>,
}

#[component]
pub fn CopyLink(props: &Props) -> Html {
    let lang = use_language();
    let outcome = use_state(|| None);
    let copy = {
        let (link, text, outcome) = (props.link.clone(), props.text.clone(), outcome.clone());
        let prefers_sheet = props.prefers_sheet;
        Callback::from(move |()| {
            let (link, text, outcome) = (link.emit(()), text.clone(), outcome.clone());
            yew::platform::spawn_local(async move {
                if prefers_sheet && files::share(&text, &link).await {
                    return;
                }
                let line = if text.is_empty() { link } else { format!("{text} {link}") };
                if files::copy(&line).await {
                    outcome.set(Some(Outcome::Copied));
                    gloo::timers::callback::Timeout::new(CONFIRMATION_MS, move || outcome.set(None)).forget();
                } else {
                    outcome.set(Some(Outcome::Refused(line.into())));
                }
            });
        })
    };
    let copied = *outcome == Some(Outcome::Copied);
    let icon = if props.prefers_sheet { "share" } else { "link" };
    // Its name does not say that it copies, so it has to say so afterwards.
    let label = if copied && props.prefers_sheet { COPIED } else { props.label };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <Button look={props.look} icon={if copied { "check" } else { icon }} label={lang.say(label)} on_press={copy} />
            <Announcement words={if copied { lang.say(COPIED) } else { "" }} />
            if let Some(Outcome::Refused(link)) = (*outcome).clone() {
                <Dialog title={lang.say(COPY_LINK)} on_close={move |()| outcome.set(None)}>
                    <p>{ lang.say(REFUSED) }</p>
                    <input class="input" readonly=true aria-label={lang.say(LINK)} value={link} onfocus={select} />
                </Dialog>
            }
        </>
    }
}
