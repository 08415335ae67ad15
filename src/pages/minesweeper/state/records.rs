//! One category's records, worked out from the library.

use std::rc::Rc;

use minesweeper::records::{self, Category, Record, Standing};
use minesweeper::solver::{Answer, Question, Verdict};
use minesweeper::{Day, Game};

use super::chart::{Bar, MOST_BARS};
use super::{Dialog, Inquiry, State};
use crate::library::kinds::minesweeper::Level;
use crate::library::{Entry, GameId, Kind, League, Outcome, Scoring};
use crate::store::{Env, Kept};

#[derive(Debug, PartialEq, Eq)]
pub struct Records {
    pub category: Category,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// Fastest first.
    pub best: Vec<BestTime>,
    /// The latest unaided wins, oldest first, with the best time drawn strong.
    pub times: Vec<Bar>,
    /// The date of every loss, oldest first, and its day by the visitor's calendar.
    losses: Vec<(u64, Day)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub millis: u32,
    pub bbbv: u32,
    pub date: u64,
    /// `None` if the moves are not kept.
    pub replay: Option<GameId>,
    pub is_no_flag_win: bool,
}

/// Lost games, by the verdict on their last dig.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub bad_luck: u32,
    pub mistakes: u32,
    /// Too tangled, or kept without their moves, or still with the solver.
    pub unjudged: u32,
    /// The latest days that had a loss: all their losses, those judged, and the mistakes.
    pub days: Vec<Bar>,
}

impl State {
    pub(super) fn show_records(&mut self, category: Category, env: &Env) {
        let league = League { kind: Kind::Minesweeper, level: Level::from(category).to_string() };
        let mut entries = env.library.latest(usize::MAX, |entry| league.counts(entry));
        entries.reverse();
        self.dialog = Some(Dialog::Records(Rc::new(Records::new(category, &entries, env))));

        let lost = entries.iter().filter(|entry| is_loss(entry));
        let codes: Vec<String> = lost.map(|entry| entry.code.as_deref().unwrap_or_default().to_owned()).collect();
        Inquiry::ask(&mut self.losses, (!codes.is_empty()).then_some(Question::Losses(codes)));
    }

    pub fn losses(&self, records: &Records) -> Losses {
        let verdicts = match self.losses.as_ref().and_then(Inquiry::answer) {
            Some(Answer::Losses(verdicts)) => &verdicts[..],
            _ => &[],
        };
        let mut losses = Losses::default();
        let mut last_day = None;
        for (index, &(date, day)) in records.losses.iter().enumerate() {
            if last_day.replace(day) != Some(day) {
                losses.days.push(Bar { date, heights: [0; 3] });
            }
            losses.add(verdicts.get(index).copied().flatten());
        }
        losses.days.drain(..losses.days.len().saturating_sub(MOST_BARS));
        losses
    }
}

impl Records {
    /// In percent. `None` until a game is played.
    pub fn win_rate(&self) -> Option<u32> {
        (100 * self.won + self.played / 2).checked_div(self.played)
    }

    fn new(category: Category, entries: &[Rc<Entry>], env: &Env) -> Self {
        let records: Vec<Record> = entries.iter().map(|entry| record(entry, category)).collect();
        let Standing { played, won, streak, longest_streak, best, .. } = Standing::new(&records, category);
        let best = best.into_iter().filter_map(|best| records.element_offset(best));
        let best: Vec<BestTime> = best.map(|index| BestTime::new(&entries[index], env)).collect();

        let (mut times, mut losses) = (Vec::new(), Vec::new());
        for entry in entries {
            let (date, millis) = (entry.played_at, entry.summary.millis);
            if entry.sets_a_time() {
                let is_best = best.first().is_some_and(|best| best.millis == millis);
                times.push(Bar { date, heights: [millis, millis, if is_best { millis } else { 0 }] });
            } else if is_loss(entry) {
                losses.push((date, env.day_of(date)));
            }
        }
        times.drain(..times.len().saturating_sub(MOST_BARS));
        Self { category, played, won, streak, longest_streak, best, times, losses }
    }
}

impl BestTime {
    fn new(entry: &Entry, env: &Env) -> Self {
        let kept = Kept::<Game>::read(entry.id, env.library, env.seed);
        Self {
            millis: entry.summary.millis,
            bbbv: entry.summary.difficulty,
            date: entry.played_at,
            replay: entry.code.is_some().then_some(entry.id),
            is_no_flag_win: kept.is_ok_and(|kept| kept.game.is_no_flag_win()),
        }
    }
}

impl Losses {
    /// Counts a loss on the latest day.
    fn add(&mut self, verdict: Option<Verdict>) {
        let Some(Bar { heights: [all, judged, mistakes], .. }) = self.days.last_mut() else { return };
        *all += 1;
        if verdict.is_some_and(Verdict::is_mistake) {
            self.mistakes += 1;
            *judged += 1;
            *mistakes += 1;
        } else if verdict == Some(Verdict::ForcedGuess) {
            self.bad_luck += 1;
            *judged += 1;
        } else {
            self.unjudged += 1;
        }
    }
}

fn is_loss(entry: &Entry) -> bool {
    entry.summary.outcome == Outcome::Lost
}

fn record(entry: &Entry, category: Category) -> Record {
    let summary = &entry.summary;
    let outcome = match (summary.outcome, summary.scoring) {
        (Outcome::Won, Scoring::Ranked) => records::Outcome::Won,
        (Outcome::Won, _) => records::Outcome::WonAssisted,
        _ => records::Outcome::Lost,
    };
    Record {
        finished_at: entry.played_at,
        category,
        outcome,
        millis: summary.millis,
        bbbv: summary.difficulty,
        replay: None,
    }
}
