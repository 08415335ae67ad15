//! Choosing which game, and who plays it.

use language::phrases;
use tictactoe::{Level, Mark, Players, Variant};
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Segmented};
use crate::hooks::{SendExt, use_language, use_send};
use crate::pages::tictactoe::state::{Msg, SetupMsg};

phrases! {
    OPPONENT: "Opponent", "상대";
    VARIANT: "Variant", "종류";
    CLASSIC: "3×3", "3×3";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub variant: Variant,
    pub players: Players,
}

#[component]
pub fn Opponents(&Props { variant, players }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let person = players.person().unwrap_or(Mark::X);
    let computers = Level::ALL.map(|level| Players::Computer { level, person });
    html! {
        <Segmented label={lang.say(OPPONENT)}>
            for option in [Players::TwoPeople].into_iter().chain(computers) {
                <Button
                    look={Look::Segment} label={lang.say(words::opponent(variant, option.level()))}
                    pressed={option == players} on_press={send.on(SetupMsg::Start(variant, option))}
                />
            }
        </Segmented>
    }
}

#[component]
pub fn Variants(&Props { variant, players }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    html! {
        <Segmented label={lang.say(VARIANT)}>
            for (name, option) in [(CLASSIC, Variant::Classic), (words::ULTIMATE, Variant::Ultimate)] {
                <Button
                    look={Look::Segment} label={lang.say(name)} pressed={option == variant}
                    on_press={send.on(SetupMsg::Start(option, players))}
                />
            }
        </Segmented>
    }
}
