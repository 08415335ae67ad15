//! Sending a board or a replay out, and taking one in.

use std::rc::Rc;

use minesweeper::formats::{self, FormatError, Opened};
use minesweeper::{Action, Game};

use super::{Dialog, State, link};
use crate::store::{Effect, Env};

#[derive(Clone, Debug)]
pub enum ShareMsg {
    /// The link to the board has been copied.
    BoardLinked,
    SaveBoard,
    SaveReplay,
    /// A file or pasted text, or `None` if the browser could not read it.
    Open(Option<Vec<u8>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the browser could not read the file")]
    Unreadable,
    #[error(transparent)]
    Format(#[from] FormatError),
}

impl State {
    pub(super) fn share(&mut self, msg: ShareMsg, env: &mut Env) {
        match msg {
            ShareMsg::BoardLinked => self.give_mines_away(env),
            ShareMsg::SaveBoard => {
                if let Some(layout) = self.shown_game().layout() {
                    env.request(Effect::Download { name: "board.mbf", bytes: formats::write_mbf(layout) });
                    self.give_mines_away(env);
                }
            }
            ShareMsg::SaveReplay if self.shown_game().phase().is_over() => {
                let bytes = formats::write_replay_file(self.shown_game()).into_bytes();
                env.request(Effect::Download { name: "replay.txt", bytes });
            }
            ShareMsg::SaveReplay => {}
            ShareMsg::Open(bytes) => match read(bytes) {
                Ok(Opened::Board(layout)) => self.load(Game::on_layout(Rc::new(layout)), env),
                Ok(Opened::Replay(game)) => self.watch(&game, link::own_replay(&game), env),
                Err(error) => self.dialog = Some(Dialog::Share(Some(error))),
            },
        }
    }

    fn give_mines_away(&mut self, env: &mut Env) {
        if self.replay().is_none() {
            self.dispatch(Action::MarkAssisted, env);
        }
    }
}

fn read(bytes: Option<Vec<u8>>) -> Result<Opened, FileError> {
    Ok(formats::read_file(&bytes.ok_or(FileError::Unreadable)?)?)
}
