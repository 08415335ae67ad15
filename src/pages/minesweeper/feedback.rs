//! What follows a move: a sound, a few words for screen readers, and at the end the result.

use minesweeper::{Face, Game, MoveKind, Phase, Report};
use yew::prelude::*;

use super::view::Command;
use crate::components::announcement;
use crate::language::{Language, phrases, use_language};
use crate::platform::audio::{self, Tune};

const OPEN: Tune = Tune { hertz: &[520.0], seconds_per_note: 0.035 };
const FLAG: Tune = Tune { hertz: &[660.0, 880.0], seconds_per_note: 0.04 };
const QUESTION: Tune = Tune { hertz: &[590.0, 550.0], seconds_per_note: 0.04 };
const UNMARK: Tune = Tune { hertz: &[440.0], seconds_per_note: 0.03 };
const WIN: Tune = Tune { hertz: &[523.0, 659.0, 784.0, 1047.0], seconds_per_note: 0.1 };
const LOSS: Tune = Tune { hertz: &[220.0, 175.0, 131.0], seconds_per_note: 0.13 };

phrases! {
    OPENED: "{0} {0|cell|cells} opened", "{0}칸 열림";
    OPENED_NUMBER: "1 cell opened: {0}", "1칸 열림: {0}";
    FLAGGED: "Flag placed, {0} {0|mine|mines} left", "깃발 꽂음, 남은 지뢰 {0}개";
    QUESTIONED: "Question mark placed", "물음표 표시함";
    UNMARKED: "Mark removed", "표시 지움";
    WON: "Board cleared", "모든 칸을 열었습니다";
    LOST: "You hit a mine", "지뢰를 밟았습니다";
}

#[hook]
pub fn use_feedback(game: &Game, muted: bool, run: &Callback<Command>) -> Html {
    let lang = use_language();
    let (run, moved) = (run.clone(), game.clone());
    use_effect_with((game.report(), game.phase()), move |&(report, phase)| {
        let Some(report) = report else { return };
        if !muted {
            audio::play(tune(report.kind, phase));
        }
        if phase.is_over() {
            run.emit(Command::Finish(moved.into()));
        }
    });
    let (number, words) = game.report().map(|report| (report.number, words(lang, game, report))).unwrap_or_default();
    announcement(number, words)
}

fn tune(kind: MoveKind, phase: Phase) -> &'static Tune {
    match (phase, kind) {
        (Phase::Won, _) => &WIN,
        (Phase::Lost, _) => &LOSS,
        (_, MoveKind::Dig | MoveKind::Chord) => &OPEN,
        (_, MoveKind::Flag) => &FLAG,
        (_, MoveKind::Question) => &QUESTION,
        (_, MoveKind::Unmark) => &UNMARK,
    }
}

fn words(lang: Language, game: &Game, report: Report) -> String {
    match (game.phase(), report.kind, game.board().face(report.cell)) {
        (Phase::Won, ..) => lang.say(WON).into(),
        (Phase::Lost, ..) => lang.say(LOST).into(),
        (_, MoveKind::Dig, Face::Open(number)) if report.opened == 1 => lang.fill(OPENED_NUMBER, &[&number]),
        (_, MoveKind::Dig | MoveKind::Chord, _) => lang.fill(OPENED, &[&report.opened]),
        (_, MoveKind::Flag, _) => lang.fill(FLAGGED, &[&game.board().mines_left()]),
        (_, MoveKind::Question, _) => lang.say(QUESTIONED).into(),
        (_, MoveKind::Unmark, _) => lang.say(UNMARKED).into(),
    }
}
