//! Bringing a backup into the library, one piece of the file for each transaction.

use std::collections::HashMap;
use std::rc::Rc;

use super::BackupError;
use super::reader::{Damage, Reader};
use super::record::Record;
use crate::library::journal::{Batch, Unsaved};
use crate::library::save::{Fate, Save};
use crate::library::{GameId, Library};

/// Some of a file's text, and how much of the file has come with it.
pub struct Piece {
    pub text: String,
    pub percent: u8,
}

/// What an import has done so far. It counts only what the database has committed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// `None` once it has ended.
    pub percent: Option<u8>,
    pub new: usize,
    pub mended: usize,
    pub already_here: usize,
    pub damage: Damage,
    /// Why it stopped before the end of the file.
    pub error: Option<BackupError>,
}

pub struct Import {
    pub report: Report,
    /// `None` while the browser is still reading the file, and after the last piece.
    pieces: Option<Box<dyn Iterator<Item = Piece>>>,
    reader: Reader,
    /// A file may hold a game more than once, which is counted once.
    fates: HashMap<GameId, Fate>,
    is_saving_last_piece: bool,
}

impl Library {
    pub fn import_report(&self) -> Option<&Report> {
        self.import.as_ref().map(|import| &import.report)
    }

    pub fn is_importing(&self) -> bool {
        self.import_report()
            .is_some_and(|report| report.percent.is_some())
    }

    /// Shows that an import is under way, while the browser reads its file.
    pub fn begin_import(&mut self) {
        self.import = Some(Import {
            report: Report {
                percent: Some(0),
                ..Report::default()
            },
            pieces: None,
            reader: Reader::default(),
            fates: HashMap::new(),
            is_saving_last_piece: false,
        });
    }

    /// Hands over the file that [`begin_import`](Self::begin_import) was waiting for.
    pub fn import(&mut self, file: Result<Box<dyn Iterator<Item = Piece>>, BackupError>) {
        let Some(import) = &mut self.import else {
            return;
        };
        match file {
            Ok(pieces) => import.pieces = Some(pieces),
            Err(error) => import.stop(Some(error)),
        }
        self.retry();
    }

    /// Takes in the next piece of the file, and returns the transaction that saves its games.
    pub(in crate::library) fn next_import(&mut self) -> Option<Save> {
        let records = self.import.as_mut()?.next_records()?;
        let mut games = Vec::new();
        for record in records {
            match record {
                Record::Game(entry) => {
                    self.days.note(&entry);
                    games.push(Unsaved::found(Rc::new(entry), None));
                }
                Record::Retired => {}
                Record::Day(days) => self.days.merge(&days),
                Record::Score(league, score) => {
                    self.carry_score(&league, score.max(self.carried_score(&league)))
                }
                Record::Progress(mut progress) => {
                    progress.merge(&self.progress());
                    self.set_progress(&progress);
                }
                // What the visitor has chosen in this browser stays.
                Record::Pref(key, _) if self.settings.value(&key).is_some() => {}
                Record::Pref(key, text) => {
                    self.settings.set_text(&key, &text);
                    self.setting_changed(&key);
                }
            }
        }
        Some(Save {
            batch: Batch {
                games,
                ..Batch::default()
            },
            ..Save::default()
        })
    }

    pub(in crate::library) fn finish_importing(
        &mut self,
        batch: &Batch,
        fates: &[Fate],
        is_refused: bool,
    ) {
        let Some(import) = self
            .import
            .as_mut()
            .filter(|import| import.report.percent.is_some())
        else {
            return;
        };
        for (game, &fate) in batch.games.iter().zip(fates) {
            import.count(game.entry.id, fate);
        }
        if is_refused {
            import.stop(Some(BackupError::CannotSave));
        } else if import.is_saving_last_piece {
            import.stop(None);
        }
    }
}

impl Import {
    fn count(&mut self, id: GameId, fate: Fate) {
        match (self.fates.get(&id), fate) {
            (_, Fate::New) => self.report.new += 1,
            (None, Fate::Mended) => self.report.mended += 1,
            (None, Fate::AlreadyHere) => self.report.already_here += 1,
            (Some(Fate::AlreadyHere), Fate::Mended) => {
                self.report.already_here -= 1;
                self.report.mended += 1;
            }
            (Some(_), Fate::Mended | Fate::AlreadyHere) => return,
        }
        self.fates.insert(id, fate);
    }

    fn next_records(&mut self) -> Option<Vec<Record>> {
        let records = match self.pieces.as_mut()?.next() {
            Some(piece) => {
                self.report.percent = Some(piece.percent);
                self.reader.read(&piece.text)
            }
            None => {
                self.is_saving_last_piece = true;
                self.reader.finish()
            }
        };
        self.report.damage = self.reader.damage.clone();
        Some(records.unwrap_or_else(|error| {
            self.stop(Some(error));
            Vec::new()
        }))
    }

    fn stop(&mut self, error: Option<BackupError>) {
        self.report.percent = None;
        self.report.error = error;
        self.pieces = None;
        self.fates.clear();
    }
}
