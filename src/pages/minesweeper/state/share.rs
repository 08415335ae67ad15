//! Sending a board or a replay out, and taking one in.

use std::rc::Rc;

use language::Translated;
use minesweeper::solver::{Answer, Question};
use minesweeper::{Action, Game, Occasion, formats};

use super::{Dialog, Inquiry, State, link};
use crate::store::{Arrival, Effect, Env, Query};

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
    Reopen(Rc<Question>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    /// With the question that they were to answer.
    NoReaders(Rc<Question>),
    Refused(Translated),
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
            ShareMsg::Open(Some(bytes)) => match daily_link(&bytes) {
                Some(link) => {
                    self.dialog = None;
                    self.follow_link(&link, Arrival::Fresh, env);
                }
                None => self.read_file(bytes),
            },
            ShareMsg::Reopen(question) => self.ask_readers(Question::clone(&question)),
            ShareMsg::Open(None) => self.dialog = Some(Dialog::Share(Some(FileError::Unreadable))),
        }
    }

    pub(super) fn read_file(&mut self, bytes: Vec<u8>) {
        self.ask_readers(Question::Open(bytes));
    }

    pub fn is_reading(&self) -> bool {
        self.file.is_some()
    }

    fn ask_readers(&mut self, question: Question) {
        self.file = Some(Inquiry::new(question));
        if let Some(Dialog::Share(error)) = &mut self.dialog {
            *error = None;
        }
    }

    /// Shows what the worker has found in the file, once it has.
    pub(super) fn open_file(&mut self, env: &mut Env) {
        let Some(file) = self.file.take_if(|file| !file.is_working()) else { return };
        match read(&file) {
            Ok(game) if matches!(game.occasion(), Occasion::Challenge(_)) && game.moves().is_empty() => {
                self.follow_link(&Query::default().with(link::BOARD, formats::write_game(&game)), Arrival::Fresh, env);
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
    text.split_whitespace().map(Query::parse).find(|query| query.get(link::DAILY).is_some())
}

fn read(file: &Inquiry) -> Result<Game, FileError> {
    match file.answer() {
        Some(Answer::Opened(Ok(code))) => formats::read_game(code, 0).map_err(|_| FileError::Unreadable),
        Some(Answer::Opened(Err(cause))) => Err(FileError::Refused(cause.clone())),
        _ => Err(FileError::NoReaders(file.question.clone())),
    }
}
