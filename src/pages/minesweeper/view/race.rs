//! A race: what to beat, the two lanes, and who came first.

use language::{Language, Phrase, phrases};
use minesweeper::{Finish, Game, Rival};
use yew::prelude::*;

use super::words::{self, seconds};
use crate::components::{Text, Tone};
use crate::words::exact_time;

phrases! {
    YOU: "You", "나";
    FRIEND: "Friend", "친구";
    YOURSELF: "Your record", "내 기록";
    TIME_TO_BEAT: "Time to beat: {0}.", "목표 기록: {0}.";
    SHARE_TO_BEAT: "To beat: {0}% of the board.", "목표: 판의 {0}% 넘기기.";
    FASTER: "You won the race by {0}", "{0} 차이로 대결에서 이겼습니다";
    SLOWER: "You lost the race by {0}", "{0} 차이로 대결에서 졌습니다";
    AHEAD: "You won the race: you got further", "더 많이 열어 대결에서 이겼습니다";
    BEHIND: "You lost the race", "대결에서 졌습니다";
    WON: "Won the race", "대결 승리";
    LOST: "Lost the race", "대결 패배";
    HELPED: "No winner: the better game had help", "승자 없음: 앞선 쪽이 도움을 받았습니다";
    NO_WINNER: "No winner", "승자 없음";
    TIE: "A tie", "무승부";
    LEVEL: "The race is a tie", "대결은 무승부입니다";
}

pub fn goal(lang: Language, rival: &Rival) -> String {
    let goal = if rival.has_won() {
        lang.fill(TIME_TO_BEAT, &[&exact_time(rival.millis)])
    } else {
        lang.fill(SHARE_TO_BEAT, &[&rival.percent()])
    };
    if rival.had_help {
        format!("{goal} ({})", lang.say(words::ASSISTED))
    } else {
        goal
    }
}

pub fn finish(lang: Language, finish: Finish) -> String {
    match finish {
        Finish::Faster(gap) => lang.fill(FASTER, &[&seconds(lang, gap)]),
        Finish::Slower(gap) => lang.fill(SLOWER, &[&seconds(lang, gap)]),
        Finish::Ahead => lang.say(AHEAD).into(),
        Finish::Behind => lang.say(BEHIND).into(),
        Finish::Level => lang.say(LEVEL).into(),
        Finish::Helped => lang.say(HELPED).into(),
    }
}

/// For a row of Your games.
pub fn short_finish(finish: Finish) -> (&'static Phrase, Tone) {
    match finish {
        Finish::Faster(_) | Finish::Ahead => (WON, Tone::Good),
        Finish::Slower(_) | Finish::Behind => (LOST, Tone::Bad),
        Finish::Level => (TIE, Tone::Neutral),
        Finish::Helped => (NO_WINNER, Tone::Neutral),
    }
}

/// The player's progress beside the rival's at the same time, and in the end as they stood when the
/// first cleared the board.
pub fn lanes(lang: Language, game: &Game) -> Html {
    let Some(rival) = game.rival() else {
        return Html::default();
    };
    let is_over = game.phase().is_over();
    let named = |name, had_help| match had_help {
        true => format!("{} · {}", lang.say(name), lang.say(words::ASSISTED)),
        false => lang.say(name).to_owned(),
    };
    let own_name = named(YOU, game.had_help());
    let name = named(if rival.is_own { YOURSELF } else { FRIEND }, rival.had_help);
    let (own_percent, own_millis) = (game.board().percent(), game.elapsed());
    let (own_bar, rivals_bar) = match is_over {
        true if own_percent == 100 && rival.has_won() => {
            (game.percent_at(rival.millis), rival.percent_at(own_millis))
        }
        true => (own_percent, rival.percent()),
        false => (own_percent, rival.percent_at(own_millis)),
    };
    let lanes = [
        (own_name, own_bar, result(own_percent, own_millis)),
        (name, rivals_bar, result(rival.percent(), rival.millis)),
    ];
    html! {
        <div class="lanes">
            for (name, percent, result) in lanes {
                <Text value={name.clone()} />
                <div class="lane" ~style={format!("--percent:{percent}%")}>
                    <progress max="100" value={percent.to_string()} aria-label={name} />
                </div>
                <Text value={result} />
            }
        </div>
    }
}

fn result(percent: usize, millis: u32) -> String {
    if percent == 100 {
        exact_time(millis)
    } else {
        format!("{percent}%")
    }
}
