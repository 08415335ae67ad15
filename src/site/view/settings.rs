use yew::prelude::*;

use crate::components::{Button, Dialog, Look, Segmented};
use crate::hooks::use_language;
use crate::language::{Language, phrases};
use crate::library::Theme;
use crate::site::state::Msg;
use crate::store::Dispatch;

phrases! {
    pub SETTINGS: "Theme and language", "테마와 언어";
    THEME: "Theme", "테마";
    SYSTEM: "System", "시스템";
    LIGHT: "Light", "밝게";
    DARK: "Dark", "어둡게";
    LANGUAGE: "Language", "언어";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub theme: Theme,
    pub send: Callback<Msg>,
}

#[component]
pub fn Settings(Props { theme, send }: &Props) -> Html {
    let lang = use_language();
    html! {
        <Dialog title={lang.say(SETTINGS)} on_close={send.on(Msg::CloseSettings)}>
            <Segmented label={lang.say(THEME)} captioned=true>
                for (choice, name) in [(Theme::System, SYSTEM), (Theme::Light, LIGHT), (Theme::Dark, DARK)] {
                    <Button
                        look={Look::Segment} label={lang.say(name)} pressed={choice == *theme}
                        on_press={send.on(Msg::SetTheme(choice))}
                    />
                }
            </Segmented>
            <Segmented label={lang.say(LANGUAGE)} captioned=true>
                for choice in Language::ALL {
                    <Button
                        look={Look::Segment} label={choice.own_name()} pressed={choice == lang}
                        on_press={send.on(Msg::SetLanguage(choice))}
                    />
                }
            </Segmented>
        </Dialog>
    }
}
