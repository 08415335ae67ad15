//! Games as text: a digit for each move. See docs/formats.md.

use crate::{Game, History, IllegalMove, Level, Mark, NodeId, Players, Square};

/// Why a list of moves cannot be played. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    #[error("move {number} is {found:?}, not a square from 0 to 8")]
    NotASquare { number: usize, found: char },
    #[error("move {number} is illegal: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
}

impl History {
    /// The game with these moves, such as `"4081"`.
    pub fn from_moves(moves: &str) -> Result<Self, MovesError> {
        let mut history = Self::default();
        history.play_line(moves)?;
        Ok(history)
    }

    /// The moves from the start to `node`.
    pub fn moves_to(&self, node: NodeId) -> String {
        let mut moves = String::new();
        for node in std::iter::successors(Some(node), |&node| self.parent(node)) {
            if let Some(square) = self.square_at(node) {
                moves.insert(0, char::from(b'0' + square.index() as u8));
            }
        }
        moves
    }

    fn play_line(&mut self, moves: &str) -> Result<(), MovesError> {
        self.go_to_move(0);
        for (number, found) in (1..).zip(moves.chars()) {
            let square = found.to_digit(10).and_then(|digit| Square::new(digit as usize));
            let square = square.ok_or(MovesError::NotASquare { number, found })?;
            self.play(square).map_err(|cause| MovesError::Illegal { number, cause })?;
        }
        Ok(())
    }
}

impl Game {
    /// The players, the move being shown and every line, such as `"perfect X 2 408,41"`.
    pub fn encode(&self) -> String {
        let history = self.history();
        let side = self.players().person().unwrap_or(Mark::X).letter();
        let lines: Vec<_> = history.leaves().into_iter().map(|leaf| history.moves_to(leaf)).collect();
        let shown = history.board().moves_played();
        format!("{} {side} {shown} {}", self.players().key(), lines.join(","))
    }

    pub fn decode(text: &str) -> Option<Self> {
        let mut fields = text.splitn(4, ' ');
        let opponent = fields.next()?;
        let person = match fields.next()? {
            "X" => Mark::X,
            "O" => Mark::O,
            _ => return None,
        };
        let players = match Level::from_key(opponent) {
            Some(level) => Players::Computer { level, person },
            None if opponent == Players::TwoPeople.key() => Players::TwoPeople,
            None => return None,
        };
        let shown = fields.next()?.parse().ok()?;
        let mut history = History::default();
        for line in fields.next()?.split(',') {
            history.play_line(line).ok()?;
        }
        history.go_to_move(shown);
        Some(Self::new(players, history))
    }
}
