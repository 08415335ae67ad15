//! Sending a board or a replay out, and taking one in.

use std::rc::Rc;

use language::Translated;
use minesweeper::{Action, Occasion, formats};
use workers::OpenFile;

use super::{Dialog, State, link};
use crate::store::{Arrival, Effect, Env, Query, Reply, Task, life_cycle};

/// In bytes. Anything longer is not searched on the page's own thread.
const LONGEST_DAILY_MESSAGE: usize = 4_096;

#[derive(Clone, Debug)]
pub enum ShareMsg {
    /// The link to the board has been copied.
    BoardLinked,
    SaveBoard,
    SaveReplay,
    /// A file or pasted text, or `None` if the browser could not read it.
    Open(Option<Vec<u8>>),
    /// Gives a file to the readers again, after they failed to load.
    Reopen(Rc<OpenFile>),
    Opened(Reply<OpenFile>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    /// With the file that they were to read.
    NoReaders(Rc<OpenFile>),
    Refused(Translated),
}

impl State {
    pub(super) fn share(&mut self, msg: ShareMsg, env: &mut Env) {
        match msg {
            ShareMsg::BoardLinked => self.give_mines_away(env),
            ShareMsg::SaveBoard => {
                if let Some(layout) = self.shown_game().layout() {
                    env.request(Effect::Download {
                        name: "board.mbf",
                        bytes: formats::write_mbf(layout),
                    });
                    self.give_mines_away(env);
                }
            }
            ShareMsg::SaveReplay if self.shown_game().phase().is_over() => {
                let bytes = formats::write_replay_file(self.shown_game()).into_bytes();
                env.request(Effect::Download {
                    name: "replay.txt",
                    bytes,
                });
            }
            ShareMsg::SaveReplay => {}
            ShareMsg::Open(Some(bytes)) => match daily_link(&bytes) {
                Some(link) => {
                    self.dialog = None;
                    life_cycle::open_link(self, link, Arrival::Fresh, env);
                }
                None => self.read_file(bytes),
            },
            ShareMsg::Reopen(file) => self.read_file(file.0.clone()),
            ShareMsg::Opened(reply) => self.show_file(reply, env),
            ShareMsg::Open(None) => self.dialog = Some(Dialog::Share(Some(FileError::Unreadable))),
        }
    }

    pub(super) fn read_file(&mut self, bytes: Vec<u8>) {
        self.file = Task::new(OpenFile(bytes));
        if let Some(Dialog::Share(error)) = &mut self.dialog {
            *error = None;
        }
    }

    /// Shows what the worker has found in the file, once it has.
    fn show_file(&mut self, reply: Reply<OpenFile>, env: &mut Env) {
        let file = reply.job.clone();
        self.file.receive(reply);
        let game = match self.file.output() {
            Some(Ok(code)) => formats::read_game(code, 0).map_err(|_| FileError::Unreadable),
            Some(Err(cause)) => Err(FileError::Refused(cause.clone())),
            None if self.file.has_failed() => Err(FileError::NoReaders(file)),
            None => return,
        };
        self.file = Task::default();
        match game {
            Ok(game)
                if matches!(game.occasion(), Occasion::Challenge(_)) && game.moves().is_empty() =>
            {
                life_cycle::open_link(self, link::challenge(&game), Arrival::Fresh, env);
            }
            Ok(game) => match game.retry().filter(|_| game.moves().is_empty()) {
                Some(board) => self.load(board, env),
                None => self.show_past(&game, link::own_replay(&game), None, env),
            },
            Err(error) => self.dialog = Some(Dialog::Share(Some(error))),
        }
    }

    fn give_mines_away(&mut self, env: &mut Env) {
        if self.past().is_none() {
            self.dispatch(Action::MarkAssisted, env);
        }
    }
}

/// A daily link holds no board for the readers, only a date that the page has to judge.
fn daily_link(bytes: &[u8]) -> Option<Query> {
    if bytes.len() > LONGEST_DAILY_MESSAGE {
        return None;
    }
    let text = formats::decode_text(bytes);
    text.split_whitespace()
        .map(Query::parse)
        .find(link::is_daily)
}
