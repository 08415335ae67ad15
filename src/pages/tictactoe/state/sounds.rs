use tictactoe::{Game, Mark, Position, Status, Variant};

use crate::store::Tune;

pub const CROSS: Tune = Tune {
    hertz: &[590.0],
    seconds_per_note: 0.04,
};
pub const NOUGHT: Tune = Tune {
    hertz: &[440.0],
    seconds_per_note: 0.04,
};
const SMALL_WIN: Tune = Tune {
    hertz: &[590.0, 790.0],
    seconds_per_note: 0.06,
};
const DRAW: Tune = Tune {
    hertz: &[392.0, 392.0],
    seconds_per_note: 0.12,
};

/// The sound of the move from `before` to the position that `game` shows.
pub fn tune(before: Position, game: &Game) -> &'static Tune {
    let after = game.history().position();
    match after.status() {
        Status::Won(winner) if game.players().person() == Some(winner.other()) => &Tune::LOSS,
        Status::Won(_) => &Tune::WIN,
        Status::Draw => &DRAW,
        Status::Turn(_)
            if game.variant() == Variant::Ultimate && after.large() != before.large() =>
        {
            &SMALL_WIN
        }
        Status::Turn(Mark::O) => &CROSS,
        Status::Turn(Mark::X) => &NOUGHT,
    }
}
