//! Choosing which game, and who plays it.

use language::phrases;
use tictactoe::{Level, Mark, Players, Variant};
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Segmented};
use crate::hooks::use_language;
use crate::pages::tictactoe::state::{Msg, SetupMsg};
use crate::store::{Dispatch, use_send};
use crate::words::NEW_GAME;

phrases! {
    OPPONENT: "Opponent", "상대";
    VARIANT: "Variant", "종류";
    CLASSIC: "3×3", "3×3";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub variant: Variant,
    pub players: Players,
    /// Whose turn it is, which shares a row with the variants.
    pub children: Html,
}

#[component]
pub fn Setup(&Props { variant, players, ref children }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let person = players.person().unwrap_or(Mark::X);
    let computers = Level::ALL.map(|level| Players::Computer { level, person });
    let choice = |name, game: (Variant, Players)| {
        html! {
            <Button
                look={Look::Segment} label={lang.say(name)} pressed={game == (variant, players)}
                on_press={send.on(SetupMsg::Start(game.0, game.1))}
            />
        }
    };
    html! {
        <>
            <Segmented label={lang.say(OPPONENT)}>
                for option in [Players::TwoPeople].into_iter().chain(computers) {
                    { choice(words::opponent(variant, option.level()), (variant, option)) }
                }
            </Segmented>
            <div class="turn">
                { children.clone() }
                <Segmented label={lang.say(VARIANT)}>
                    { choice(CLASSIC, (Variant::Classic, players)) }
                    { choice(words::ULTIMATE, (Variant::Ultimate, players)) }
                </Segmented>
                <Button look={Look::Icon} icon="restart" label={lang.say(NEW_GAME)} on_press={send.on(SetupMsg::NewGame)} />
            </div>
        </>
    }
}
