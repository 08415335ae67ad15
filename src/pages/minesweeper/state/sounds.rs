use minesweeper::{Game, MoveKind, Phase};

use crate::store::Tune;

const OPEN: Tune = Tune {
    hertz: &[520.0],
    seconds_per_note: 0.035,
};
const FLAG: Tune = Tune {
    hertz: &[660.0, 880.0],
    seconds_per_note: 0.04,
};
const QUESTION: Tune = Tune {
    hertz: &[590.0, 550.0],
    seconds_per_note: 0.04,
};
const UNMARK: Tune = Tune {
    hertz: &[440.0],
    seconds_per_note: 0.03,
};

/// The sound of the last move of `game`.
pub fn tune(game: &Game) -> &'static Tune {
    match (game.phase(), game.report().map(|report| report.kind)) {
        (Phase::Won, _) => &Tune::WIN,
        (Phase::Lost, _) => &Tune::LOSS,
        (_, Some(MoveKind::Flag)) => &FLAG,
        (_, Some(MoveKind::Question)) => &QUESTION,
        (_, Some(MoveKind::Unmark)) => &UNMARK,
        (_, Some(MoveKind::Dig | MoveKind::Chord) | None) => &OPEN,
    }
}
