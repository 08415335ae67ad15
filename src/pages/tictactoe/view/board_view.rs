//! What the board shows.

use tictactoe::{Mark, Move, NodeId, Position, Reason, Square};

use crate::pages::tictactoe::state::{Mistake, State, Why};

/// Everything that is needed to draw the board, or any of Ultimate's nine.
#[derive(Clone, PartialEq)]
pub struct BoardView {
    pub position: Position,
    /// Another position whose marks are drawn for as long as it is pointed at.
    pub preview: Option<Position>,
    pub is_past: bool,
    pub is_persons_turn: bool,
    /// Whether a player, and not the computer, has won.
    pub is_triumph: bool,
    pub shows_forecasts: bool,
    pub last_move: Option<Move>,
    /// In the past, the move that was played next.
    pub ghost: Option<Move>,
    pub mistake: Option<Mistake>,
    pub better_move: Option<Move>,
    /// Given while Ultimate's sending rule is being shown. It changes when the motion is to start
    /// again.
    pub sending: Option<u32>,
}

impl BoardView {
    pub fn of(state: &State, pointed: Option<NodeId>) -> Self {
        let position = state.position();
        let preview =
            pointed.filter(|&node| state.tree().has(node) && node != state.tree().current());
        let shows_ghost = state.playback.is_still() && !state.is_watching();
        let person = state.game().players().person();
        Self {
            position,
            preview: preview.map(|node| state.tree().position_at(node)),
            is_past: state.is_past(),
            is_persons_turn: state.is_persons_turn(),
            is_triumph: position
                .large()
                .winner()
                .is_some_and(|winner| person != Some(winner.other())),
            shows_forecasts: state.prefs.analysis,
            last_move: state.last_move(),
            ghost: state.history().next_move().filter(|_| shows_ghost),
            mistake: state.mistake_on_show().cloned(),
            better_move: state
                .mistake_on_show()
                .map(|mistake| mistake.better)
                .or(state.next_on_better_line()),
            sending: state.shows_sending().then_some(state.wrong_taps),
        }
    }

    pub fn drawn(&self) -> Position {
        self.preview.unwrap_or(self.position)
    }

    pub fn allows(&self, mv: Move) -> bool {
        self.is_persons_turn && self.position.play(mv).is_ok()
    }

    pub fn mover(&self) -> Mark {
        Mark::after(self.position.moves_played())
    }

    /// The mark that would have come to this square on the way to a fork, and its number if there
    /// are several.
    pub fn planned(&self, square: Square) -> Option<(Mark, Option<usize>)> {
        let (fork, first_step) = match &self.mistake.as_ref()?.why {
            Why::Classic(Reason::MissedFork(fork)) => (fork, self.position.moves_played()),
            Why::Classic(Reason::AllowedFork(fork)) => (fork, self.position.moves_played() + 1),
            _ => return None,
        };
        let index = fork.squares.iter().position(|&planned| planned == square)?;
        Some((
            Mark::after(first_step + index),
            (fork.squares.len() > 1).then_some(index + 1),
        ))
    }
}
