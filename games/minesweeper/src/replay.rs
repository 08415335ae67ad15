//! Any position of a game, at a cost that does not grow with the game's length.

use std::rc::Rc;

use crate::clock::Clock;
use crate::{Board, Game, Mode, Move};

/// Bounds both the memory kept and the share of the moves that a seek replays.
const CHECKPOINTS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    game: Game,
    /// The position before every `stride`-th move.
    checkpoints: Vec<Board>,
    stride: usize,
}

impl Replay {
    /// `None` until the game's mines are laid.
    pub fn new(game: &Game) -> Option<Self> {
        let stride = game.moves().len() / CHECKPOINTS + 1;
        let mut board = Board::with_layout(game.layout()?.clone());
        let mut checkpoints = vec![board.clone()];
        for moves in game.moves().chunks_exact(stride) {
            play_all(&mut board, moves);
            checkpoints.push(board.clone());
        }
        Some(Self {
            game: game.clone(),
            checkpoints,
            stride,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position after `step` moves, or after the last.
    pub fn board_at(&self, step: usize) -> Board {
        let moves = self.moves_to(step);
        let checkpoint = moves.len() / self.stride;
        let mut board = self.checkpoints[checkpoint].clone();
        play_all(&mut board, &moves[checkpoint * self.stride..]);
        board
    }

    /// The clock's reading after `step` moves.
    pub fn millis_at(&self, step: usize) -> u32 {
        self.moves_to(step).last().map_or(0, |last| last.at)
    }

    /// An assisted game that goes on from `step`, or from just before the move that ended this one.
    pub fn take_over(&self, step: usize) -> Game {
        let ended = self.game.phase().is_over();
        let step = step.min(self.game.moves().len() - usize::from(ended));
        Game {
            board: Rc::new(self.board_at(step)),
            moves: Rc::new(self.moves_to(step).to_vec()),
            mode: Mode::Known,
            assisted: true,
            start: self.game.starting_cell(),
            occasion: self.game.occasion_of_retry(),
            clock: Clock::stopped_at(self.millis_at(step)),
            ..Game::new(self.game.config(), Mode::Classic, 0)
        }
    }

    fn moves_to(&self, step: usize) -> &[Move] {
        self.game.moves().get(..step).unwrap_or(self.game.moves())
    }
}

fn play_all(board: &mut Board, moves: &[Move]) {
    for step in moves {
        board.replay(step);
    }
}
