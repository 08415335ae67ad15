use language::{Language, phrases};
use yew::prelude::*;

use super::undo::UndoBar;
use crate::components::{Button, Dialog, Look};
use crate::hooks::use_language;
use crate::library::{League, Outcome, Score};
use crate::pages::GameInfo;
use crate::pages::games::state::{Msg, Undo};
use crate::store::Dispatch;

phrases! {
    pub SCORES: "Scores", "점수";
    NONE_YET: "No finished game counts toward a score yet.", "아직 점수에 반영된 게임이 없습니다.";
    GAMES_STAY: "Resetting a score keeps its games. They only stop counting.", "점수를 초기화해도 게임은 남고, 점수에서만 빠집니다.";
    RESET: "Reset score: {0}", "점수 초기화: {0}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scores: Vec<(League, Score)>,
    pub undos: Vec<Undo>,
    pub send: Callback<Msg>,
}

#[component]
pub fn Scores(props: &Props) -> Html {
    let lang = use_language();
    let send = &props.send;
    let items = props.scores.iter().map(|&(ref league, score)| {
        let info = GameInfo::of(league.kind);
        let name = format!("{}, {}", lang.say(info.name), (info.level)(lang, &league.level));
        let reset = Msg::ResetScore(league.clone());
        html! {
            <li key={name.clone()}>
                <div class="about">
                    <p><b>{ &name }</b></p>
                    <p>{ tallies(lang, league, score) }</p>
                </div>
                <Button
                    look={Look::Icon} icon="restart" label={lang.fill(RESET, &[&name])}
                    on_press={send.on(reset)}
                />
            </li>
        }
    });
    html! {
        <Dialog title={lang.say(SCORES)} class="wide" on_close={send.on(Msg::CloseScores)}>
            <p>{ lang.say(if props.scores.is_empty() { NONE_YET } else { GAMES_STAY }) }</p>
            <ul class="games">{ for items }</ul>
            <UndoBar undos={props.undos.clone()} {send} />
        </Dialog>
    }
}

/// Such as "Won 3 · Lost 1", in the game's own words.
fn tallies(lang: Language, league: &League, score: Score) -> String {
    let tallies = [(Outcome::Won, score.won), (Outcome::Drawn, score.drawn), (Outcome::Lost, score.lost)];
    let words = tallies.into_iter().filter(|&(_, count)| count > 0).map(|(outcome, count)| {
        let (result, _) = (GameInfo::of(league.kind).result)(&league.level, outcome);
        format!("{} {count}", lang.say(result))
    });
    words.collect::<Vec<_>>().join(" · ")
}
