use language::Translated;
use minesweeper::Game;
use minesweeper::formats::{Opened, read_file, write_game};
use serde::{Deserialize, Serialize};

use crate::{Job, Monitor, Request, run_and_encode};

/// Reads a board or a replay from a file or from pasted text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenFile(pub Vec<u8>);

impl Job for OpenFile {
    /// A game code, or why there is none. A board is a game with no moves.
    type Output = Result<String, Translated>;
    type Request = Self;

    fn run(&self, _: &mut Monitor) -> Self::Output {
        match read_file(&self.0) {
            Ok(Opened::Board(layout)) => Ok(write_game(&Game::on_layout(layout.into()))),
            Ok(Opened::Replay(game)) => Ok(write_game(&game)),
            Err(error) => Err(Translated::new(|lang| error.words(lang))),
        }
    }
}

impl Request for OpenFile {
    const WORKER: &'static str = "reader";

    fn answer(&self, monitor: &mut Monitor) -> Vec<u8> {
        run_and_encode(self, monitor)
    }
}
