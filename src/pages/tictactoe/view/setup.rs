//! Choosing who plays.

use tictactoe::{Level, Mark, Players};
use yew::prelude::*;

use super::words;
use crate::components::{Button, Look, Segmented};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::pages::tictactoe::state::{Msg, SetupMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    OPPONENT: "Opponent", "상대";
    SIDE: "Your side", "내 기호";
    PLAY_AS: "Play as {0}", "{0}로 두기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub players: Players,
}

#[component]
pub fn Opponents(&Props { players }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let person = players.person().unwrap_or(Mark::X);
    let computers = Level::ALL.map(|level| Players::Computer { level, person });
    html! {
        <Segmented label={lang.say(OPPONENT)}>
            for choice in [Players::TwoPeople].into_iter().chain(computers) {
                <Button
                    look={Look::Segment} label={lang.say(words::opponent(choice.level()))} pressed={choice == players}
                    on_press={send.on(SetupMsg::Start(choice))}
                />
            }
        </Segmented>
    }
}

#[component]
pub fn Sides(&Props { players }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let Some(level) = players.level() else { return Html::default() };
    html! {
        <Segmented label={lang.say(SIDE)}>
            for person in [Mark::X, Mark::O] {
                <Button
                    look={Look::Segment} label={lang.fill(PLAY_AS, &[&person.letter()])}
                    pressed={players.person() == Some(person)}
                    on_press={send.on(SetupMsg::Start(Players::Computer { level, person }))}
                />
            }
        </Segmented>
    }
}
