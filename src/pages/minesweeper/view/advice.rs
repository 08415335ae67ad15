//! The line under the board.

use language::phrases;
use yew::prelude::*;

use super::{explain, race, story, words};
use crate::components::{Button, Caption, Look, Notice, Restore, Text};
use crate::hooks::{SendExt, use_language, use_send, use_site_context};
use crate::library::{GameId, Prefs};
use crate::minefield::{Explanation, Facing, SOLVER_FAILED, place, tip};
use crate::pages::minesweeper::state::{Advice, HelpMsg, Msg, SetupMsg, UiMsg, Work};
use crate::words::{CANCEL, NEXT_GAME_KEY, TRY_AGAIN};

phrases! {
    SEARCHING: "Finding a board…", "판을 찾는 중…";
    THINKING: "Thinking…", "생각하는 중…";
    REVIEWING: "Judging each dig…", "수를 판정하는 중…";
    ODDS: "The chance of a mine, in percent.", "각 칸이 지뢰일 확률(%)입니다.";
    ESTIMATED_ODDS:
        "Too tangled to count: all but 0 and 100 are estimates.",
        "너무 복잡해 0과 100 외에는 추정치입니다.";
    ELSEWHERE: "Every other cell: {0}%", "나머지 칸은 모두 {0}%";
    ODDS_LATER: "The odds appear after the first dig.", "확률은 첫 칸을 연 뒤부터 표시됩니다.";
    START_HERE: "Start at the marked cell.", "표시된 칸에서 시작하세요.";
    UNPROTECTED:
        "This board is fixed, so the first dig can hit a mine.",
        "정해진 판이므로 첫 칸에서도 지뢰를 밟을 수 있습니다.";
    GOAL: "Open every cell that has no mine.", "지뢰가 없는 칸을 모두 여세요.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub advice: Advice,
    pub notice: Option<Notice>,
    pub facing: Facing,
    pub prefs: Prefs,
    pub restorable: Option<GameId>,
    /// Keeps the line from screen readers, which would otherwise read out every step of a playback.
    pub is_quiet: bool,
}

#[component]
pub fn AdviceLine(
    &Props {
        ref advice,
        ref notice,
        facing,
        prefs,
        restorable,
        is_quiet,
    }: &Props,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let has_touch = use_site_context().has_touch;
    let tip = lang.say(tip(has_touch, prefs.flag_mode));
    let words: String = match advice {
        Advice::Nothing | Advice::Hint(_) | Advice::Race(_) | Advice::Moved(_) => String::new(),
        Advice::SolverFailed => lang.say(SOLVER_FAILED).into(),
        Advice::Working(Work::Dealing, _) => lang.say(SEARCHING).into(),
        Advice::Working(Work::Judging, _) => lang.say(REVIEWING).into(),
        Advice::Working(Work::Thinking, _) => lang.say(THINKING).into(),
        Advice::Working(Work::Reading, _) => lang.say(words::OPENING).into(),
        Advice::Odds {
            is_exact,
            elsewhere,
        } => {
            let rest = elsewhere
                .map(|risk| lang.fill(ELSEWHERE, &[&risk]))
                .unwrap_or_default();
            format!(
                "{}\n{rest}",
                lang.say(if *is_exact { ODDS } else { ESTIMATED_ODDS })
            )
        }
        Advice::OddsLater => lang.say(ODDS_LATER).into(),
        Advice::Judged(judged) => explain::judgement(lang, *judged),
        Advice::Finished(judged, stats) => {
            format!(
                "{}\n{}",
                explain::judgement(lang, *judged),
                explain::figures(lang, *stats)
            )
        }
        Advice::Result(ending) if prefs.result_line && !has_touch => {
            format!("{}\n{}", story::line(lang, ending), lang.say(NEXT_GAME_KEY))
        }
        Advice::Result(ending) => story::line(lang, ending),
        Advice::KnownBoard { start, rival } => {
            let start = match start {
                Some(_) => lang.say(START_HERE),
                None => lang.say(UNPROTECTED),
            };
            match rival {
                Some(rival) => format!("{}\n{start}", race::goal(lang, rival)),
                None => start.into(),
            }
        }
        Advice::HowToPlay { with_goal: true } => format!("{}\n{tip}", lang.say(GOAL)),
        Advice::HowToPlay { with_goal: false } => tip.into(),
    };
    // The cell that these lines are about is marked on the board, so only screen readers need its
    // place.
    let spoken = match *advice {
        Advice::Judged(judged) | Advice::Finished(judged, _) => place(lang, facing, judged.cell),
        Advice::Moved(played) => explain::where_played(lang, facing, played),
        Advice::KnownBoard {
            start: Some(cell), ..
        } => place(lang, facing, cell),
        _ => String::new(),
    };
    // Screen readers would otherwise read out the lanes of a race at every move.
    let is_quiet = is_quiet || matches!(advice, Advice::Race(_));
    let is_wanted = matches!(
        advice,
        Advice::Hint(_) | Advice::Working(..) | Advice::SolverFailed
    );
    html! {
        <div class="advice-line">
            <Caption notice={notice.clone()} {is_wanted}>
                <div class="advice" aria-live={if is_quiet { "off" } else { "polite" }}>
                    if let Advice::Working(_, percent) = advice {
                        // The style sheet holds this back for a moment, so that quick work shows
                        // nothing.
                        <div class="working">
                            <Text value={words.clone()} />
                            <progress
                                max="100" value={percent.map(|percent| percent.to_string())}
                                aria-label={words}
                            />
                            <Button
                                look={Look::Quiet} label={lang.say(CANCEL)}
                                on_press={send.on(UiMsg::Cancel)}
                            />
                        </div>
                    } else if *advice == Advice::SolverFailed {
                        <div class="failure">
                            <p class="error" role="alert">{ words }</p>
                            <Button label={lang.say(TRY_AGAIN)} on_press={send.on(UiMsg::Retry)} />
                        </div>
                    } else if let Advice::Hint(shown) = advice {
                        <Explanation
                            shown={shown.clone()} {facing}
                            on_step={send.reform(|step| HelpMsg::Step(step).into())}
                        />
                    } else if let Advice::Race(game) = advice {
                        { race::lanes(lang, game) }
                    } else {
                        <p key="line">
                            <Text value={words} />
                            <span class="visually-hidden" ~textContent={format!(" {spoken}")} />
                        </p>
                    }
                </div>
            </Caption>
            <Restore
                offer={restorable.filter(|_| !matches!(advice, Advice::Hint(_) | Advice::Result(_)))}
                on_restore={send.on(SetupMsg::Restore)}
            />
        </div>
    }
}
