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

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Opponent,
    Side,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub players: Players,
    pub choice: Choice,
}

#[component]
pub fn Setup(&Props { players, choice }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let mut options = Vec::new();
    match (choice, players.level()) {
        (Choice::Opponent, _) => {
            let person = players.person().unwrap_or(Mark::X);
            for option in
                [Players::TwoPeople].into_iter().chain(Level::ALL.map(|level| Players::Computer { level, person }))
            {
                options.push((option, lang.say(words::opponent(option.level())).to_owned()));
            }
        }
        (Choice::Side, Some(level)) => {
            for person in [Mark::X, Mark::O] {
                options.push((Players::Computer { level, person }, lang.fill(PLAY_AS, &[&person.letter()])));
            }
        }
        (Choice::Side, None) => return Html::default(),
    }
    html! {
        <Segmented label={lang.say(if choice == Choice::Opponent { OPPONENT } else { SIDE })}>
            for (option, label) in options {
                <Button look={Look::Segment} {label} pressed={option == players} on_press={send.on(SetupMsg::Start(option))} />
            }
        </Segmented>
    }
}
