use gloo::timers::callback::Timeout;
use language::{Phrase, phrases};
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Announcement, Button, Dialog, Look};
use crate::hooks::{SendExt, use_language};
use crate::platform::files::{self, Sharing};

phrases! {
    COPY_LINK: "Copy link", "링크 복사";
    COPIED: "Link copied", "복사됨";
    REFUSED:
        "The browser did not allow copying. Select the link and copy it by hand.",
        "브라우저가 복사를 허용하지 않았습니다. 링크를 선택해 직접 복사하세요.";
    COPY: "Copy", "복사";
    LINK: "Link", "링크";
}

const CONFIRMATION_MS: u32 = 2_000;

#[derive(Clone, PartialEq)]
enum Delivery {
    Copied,
    Refused(AttrValue),
    /// The share sheet was closed. It may have had nothing that the visitor wanted, so copying is
    /// offered.
    Dismissed(AttrValue),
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
    let delivery = use_state(|| None);
    let copy = Callback::from({
        let delivery = delivery.clone();
        move |line: AttrValue| {
            let delivery = delivery.clone();
            spawn_local(async move {
                if files::copy(&line).await {
                    delivery.set(Some(Delivery::Copied));
                    Timeout::new(CONFIRMATION_MS, move || delivery.set(None)).forget();
                } else {
                    delivery.set(Some(Delivery::Refused(line)));
                }
            });
        }
    });
    let share = Callback::from({
        let (link, text, prefers_sheet) =
            (props.link.clone(), props.text.clone(), props.prefers_sheet);
        let (copy, delivery) = (copy.clone(), delivery.clone());
        move |()| {
            let (link, text, copy, delivery) =
                (link.emit(()), text.clone(), copy.clone(), delivery.clone());
            let line = AttrValue::from(format!("{text} {link}").trim_start().to_owned());
            spawn_local(async move {
                match if prefers_sheet {
                    files::share(&text, &link).await
                } else {
                    Sharing::NoSheet
                } {
                    Sharing::Done => {}
                    Sharing::Dismissed => delivery.set(Some(Delivery::Dismissed(line))),
                    Sharing::NoSheet => copy.emit(line),
                }
            });
        }
    });
    let set_outcome = delivery.setter();
    let on_close = move |()| set_outcome.set(None);
    let copied = *delivery == Some(Delivery::Copied);
    let icon = if props.prefers_sheet { "share" } else { "link" };
    // Its name does not say that it copies, so it has to say so afterwards.
    let label = if copied && props.prefers_sheet {
        COPIED
    } else {
        props.label
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <Button
                look={props.look} icon={if copied { "check" } else { icon }} label={lang.say(label)}
                on_press={share}
            />
            <Announcement words={if copied { lang.say(COPIED) } else { "" }} />
            if let Some(Delivery::Refused(line) | Delivery::Dismissed(line)) = (*delivery).clone() {
                <Dialog title={lang.say(COPY_LINK)} {on_close}>
                    <input
                        class="input" readonly=true aria-label={lang.say(LINK)} value={&line}
                        onfocus={select}
                    />
                    if matches!(*delivery, Some(Delivery::Refused(_))) {
                        <p>{ lang.say(REFUSED) }</p>
                    } else {
                        <Button
                            look={Look::Primary} icon="link" label={lang.say(COPY)}
                            on_press={copy.on(line)}
                        />
                    }
                </Dialog>
            }
        </>
    }
}
