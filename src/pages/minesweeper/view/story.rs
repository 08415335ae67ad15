//! A result in words, for the modal and for the line under the board.

use language::{Language, phrases};
use minesweeper::solver::{Judgement, Verdict};

use super::{race, words};
use crate::minefield::SOLVER_FAILED;
use crate::pages::minesweeper::state::{Ending, Placing, Streak};
use crate::words::STREAK;

phrases! {
    CLEARED: "Cleared in {0}.", "{0} 만에 모두 열었습니다.";
    BEST_TIME: "Your best yet", "최고 기록";
    RANKED: "Rank {0} of {1}", "{1}개 중 {0}위";
    BEHIND: "{0} behind your best", "최고 기록과 {0} 차이";
    LATE: "Only a first try on its own day counts", "그날의 첫 도전만 연속 기록에 반영됩니다";
    STREAK_OVER: "Your {0}-day streak ends. Best: {1}.", "{0}일 연속 기록이 끝났습니다. 최고는 {1}일입니다.";

    HIT_MINE: "You hit a mine", "지뢰를 밟았습니다";
    WRONG_FLAG: "A flag was wrong", "틀린 깃발이 있었습니다";
    FINDABLE: "That mine could be found", "알 수 있는 지뢰였습니다";
    NEEDLESS: "There was a safe cell", "안전한 칸이 있었습니다";
    FORCED: "You had to guess", "찍을 수밖에 없었습니다";
    SEE_HOW: "Go back and see how.", "되감아서 이유를 보세요.";
    SEE_WHERE: "Go back and see where.", "되감아서 어디인지 보세요.";
    RISK_WAS: "That cell was a risk of {0}%.", "그 칸의 위험은 {0}%였습니다.";
    PLAY_ON: "Go back and play on.", "되감아서 이어 해 보세요.";
}

/// A headline and the line under it. They say more once the solver has judged the last dig.
pub fn loss(lang: Language, ending: &Ending) -> (&'static str, String) {
    let (headline, detail) = match ending.fatal_dig() {
        _ if ending.by_chord => (WRONG_FLAG, lang.say(PLAY_ON).into()),
        Some(Judgement {
            verdict: Verdict::ProvableMine,
            ..
        }) => (FINDABLE, lang.say(SEE_HOW).into()),
        Some(Judgement {
            verdict: Verdict::NeedlessGuess { .. },
            ..
        }) => (NEEDLESS, lang.say(SEE_WHERE).into()),
        Some(Judgement {
            verdict: Verdict::ForcedGuess,
            risk,
            ..
        }) => (FORCED, lang.fill(RISK_WAS, &[&risk])),
        _ if ending.review.has_failed() => (HIT_MINE, lang.say(SOLVER_FAILED).into()),
        _ => (HIT_MINE, lang.say(PLAY_ON).into()),
    };
    (lang.say(headline), detail)
}

/// What the game means for the records, the race or the streak.
pub fn standing(lang: Language, ending: &Ending) -> Option<String> {
    match *ending {
        Ending {
            placing: Some(Placing { rank: 1, .. }),
            ..
        } => Some(lang.say(BEST_TIME).into()),
        Ending {
            placing: Some(Placing { rank, of, .. }),
            ..
        } => Some(lang.fill(RANKED, &[&rank, &of])),
        Ending {
            finish: Some(finish),
            ..
        } => Some(race::finish(lang, finish)),
        Ending {
            streak:
                Some(Streak {
                    days: days @ 1..,
                    best,
                }),
            is_loss: true,
            ..
        } => Some(lang.fill(STREAK_OVER, &[&days, &best])),
        Ending {
            streak: Some(Streak {
                days: days @ 1.., ..
            }),
            ..
        } => Some(lang.fill(STREAK, &[&days])),
        Ending { is_late: true, .. } => Some(lang.say(LATE).into()),
        Ending { had_help: true, .. } => Some(lang.say(words::ASSISTED).into()),
        _ => None,
    }
}

pub fn gap_to_best(lang: Language, ending: &Ending) -> Option<String> {
    let placing = ending.placing.filter(|placing| placing.rank > 1)?;
    Some(lang.fill(BEHIND, &[&words::seconds(lang, placing.millis_behind_best)]))
}

pub fn speed(lang: Language, ending: &Ending) -> Option<String> {
    let speed = ending.stats?.speed_in_hundredths()?;
    Some(lang.fill(words::SPEED, &[&words::hundredths(Some(speed))]))
}

/// The whole result in one line.
pub fn line(lang: Language, ending: &Ending) -> String {
    let what_happened = if ending.is_loss {
        format!("{}.", loss(lang, ending).0)
    } else {
        lang.fill(CLEARED, &[&words::seconds(lang, ending.millis)])
    };
    let figures: Vec<String> = [speed(lang, ending), standing(lang, ending)]
        .into_iter()
        .flatten()
        .collect();
    format!("{what_happened} {}", figures.join(" · "))
}
