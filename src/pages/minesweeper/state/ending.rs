//! How a game ended, and where that leaves the player.

use minesweeper::formats::write_game;
use minesweeper::solver::{Answer, Judgement, Question};
use minesweeper::{Finish, Mode, MoveKind, Phase, Stats};

use super::{Dialog, Inquiry, Screen, State};
use crate::library::{Entry, Kind, League, Library, Outcome};
use crate::store::{Env, Finale};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub millis: u32,
    pub stats: Option<Stats>,
    pub had_help: bool,
    pub by_chord: bool,
    /// After a loss, whether the last dig had to be made.
    pub verdict: Option<Inquiry>,
    /// Of a race.
    pub finish: Option<Finish>,
    /// Of a win that sets a time. This and the fields below come from the library, once the result is on show.
    pub placing: Option<Placing>,
    /// Of a daily game that counts.
    pub streak: Option<Streak>,
    /// A daily game that was not the first on its own day.
    pub is_late: bool,
    /// A loss by someone who has yet to win.
    pub offers_lessons: bool,
    /// The library's revision that they were counted from.
    counted_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// After a win, the days up to this one. After a loss, the days of the streak that it has ended.
    pub days: u32,
    pub best: u32,
}

/// A time among all the times of its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1.
    pub rank: u32,
    pub of: u32,
    pub millis_behind_best: u32,
}

impl Placing {
    fn of(entry: &Entry, library: &Library) -> Self {
        let league = League::of(entry);
        let mut placing = Self { rank: 1, of: 1, millis_behind_best: 0 };
        for other in library.scored(&league).filter(|other| other.id != entry.id && other.sets_a_time()) {
            placing.of += 1;
            if other.rank() <= entry.rank() {
                placing.rank += 1;
                placing.millis_behind_best =
                    placing.millis_behind_best.max(entry.summary.millis - other.summary.millis);
            }
        }
        placing
    }
}

impl Ending {
    /// The judgement of a loss's last dig, once the solver has answered.
    pub fn fatal_dig(&self) -> Option<Judgement> {
        match self.verdict.as_ref()?.answer()? {
            Answer::Review(judgements) => judgements.first().copied(),
            _ => None,
        }
    }
}

fn is_win(entry: &Entry) -> bool {
    entry.kind == Kind::Minesweeper && entry.summary.outcome == Outcome::Won
}

impl State {
    pub(super) fn show_result(&mut self) {
        if self.screen == Screen::Play && self.game().phase().is_over() {
            self.ending = self.ending.take().or_else(|| Some(self.sum_up()));
            self.finale = Finale::default();
            self.dialog = Some(Dialog::Result);
        }
    }

    pub(super) fn sum_up(&self) -> Ending {
        let game = self.game();
        let last_dig = || Question::Review { game: write_game(game), skip: game.moves().len().saturating_sub(1) };
        Ending {
            millis: game.elapsed(),
            stats: game.stats(),
            had_help: game.had_help(),
            by_chord: game.moves().last().is_some_and(|last| last.kind == MoveKind::Chord),
            verdict: (game.phase() == Phase::Lost).then(|| Inquiry::new(last_dig())),
            finish: game.finish(),
            placing: None,
            streak: None,
            is_late: false,
            offers_lessons: false,
            counted_at: None,
        }
    }

    /// This goes through every summary, so it waits until the last move has been drawn.
    pub(super) fn count_standing(&mut self, env: &Env) {
        let (library, game) = (env.library, self.game());
        let counted_at = Some(library.list_revision());
        let Some(ending) = self.result_line().filter(|ending| ending.counted_at != counted_at) else { return };
        let sets_a_time = |entry: &&Entry| entry.sets_a_time() && game.mode() != Mode::Known && library.is_listed();
        let streak = self.streak(env);
        self.ending = Some(Ending {
            placing: self.session.entry().filter(sets_a_time).map(|entry| Placing::of(entry, library)),
            streak,
            is_late: game.day().is_some() && streak.is_none(),
            offers_lessons: game.phase() == Phase::Lost && !library.summaries().any(is_win),
            counted_at,
            ..ending.clone()
        });
    }
}
