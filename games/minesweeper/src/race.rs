//! A challenge: a board, and how someone else did on it.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::{Board, Game, Occasion, Phase};

/// A rival's progress is timed to a tenth of a second, which keeps a link short.
pub(crate) const TICK_MS: u32 = 100;

/// A finished game to race against. It tells how fast the board opened, but not where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub millis: u32,
    pub had_help: bool,
    /// The player's own earlier game.
    pub is_own: bool,
    /// The tick at which each percent was reached, from the first.
    pub(crate) ticks: Vec<u32>,
}

/// How a finished game compares with its rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Both cleared the board, this many milliseconds apart.
    Faster(u32),
    Slower(u32),
    /// At least one hit a mine, so the share of the board decides.
    Ahead,
    Behind,
    Level,
    /// Only the better game had help, so nobody wins.
    Helped,
}

impl Rival {
    /// How far the rival had come when their clock read `millis`.
    pub fn percent_at(&self, millis: u32) -> usize {
        percent_at(&self.ticks, millis)
    }

    /// How far the rival came in the end: 100 for a win.
    pub fn percent(&self) -> usize {
        self.ticks.len()
    }

    pub fn has_won(&self) -> bool {
        self.percent() == 100
    }
}

fn percent_at(ticks: &[u32], millis: u32) -> usize {
    ticks
        .iter()
        .take_while(|&&tick| tick <= millis / TICK_MS)
        .count()
}

impl Board {
    /// The share of the safe cells that is open. Only a win is 100.
    pub fn percent(&self) -> usize {
        let percent = 100 * self.opened() / self.config().safe_cells();
        if self.phase() == Phase::Won {
            percent
        } else {
            percent.min(99)
        }
    }
}

impl Game {
    /// This board from its start, with this game to beat if it is over. `is_own` says that the same
    /// player will race it. `None` until the mines are laid.
    pub fn challenge(&self, is_own: bool) -> Option<Self> {
        let rival = self.phase().is_over().then(|| {
            Rc::new(Rival {
                millis: self.elapsed(),
                had_help: self.had_help(),
                is_own,
                ticks: self.ticks(),
            })
        });
        Some(Self {
            occasion: Occasion::Challenge(rival),
            ..self.retry()?
        })
    }

    /// Whether `rival` was made from this game.
    pub fn is_rival(&self, rival: &Rival) -> bool {
        self.elapsed() == rival.millis && self.ticks() == rival.ticks
    }

    /// This game as it was played, as a race against someone who has played its board since.
    pub fn against(&self, rival: Rc<Rival>) -> Self {
        Self {
            occasion: Occasion::Challenge(Some(rival)),
            ..self.clone()
        }
    }

    /// The percent of the board that was opened in each of `parts` equal spans of the game's time.
    /// The first dig is left out, because its opening takes no skill. It tells how fast the game
    /// went, but not where.
    pub fn pace(&self, parts: usize) -> Vec<usize> {
        let mut percents = vec![0; parts];
        let ticks_in_game = (self.elapsed() / TICK_MS) as usize + 1;
        for tick in self.ticks().into_iter().filter(|&tick| tick > 0) {
            percents[tick as usize * parts / ticks_in_game] += 1;
        }
        percents
    }

    /// This board from its start, as a challenge to whoever received it.
    pub fn accept(&self) -> Option<Self> {
        Some(Self {
            occasion: Occasion::Challenge(self.rival().cloned()),
            ..self.retry()?
        })
    }

    pub fn rival(&self) -> Option<&Rc<Rival>> {
        match &self.occasion {
            Occasion::Challenge(rival) => rival.as_ref(),
            Occasion::Ordinary | Occasion::Daily(_) => None,
        }
    }

    /// `None` unless this game is a race, and over.
    pub fn finish(&self) -> Option<Finish> {
        let rival = self.rival().filter(|_| self.phase().is_over())?;
        let gap = self.elapsed().abs_diff(rival.millis);
        let finish = match self.board.percent().cmp(&rival.percent()) {
            Ordering::Greater => Finish::Ahead,
            Ordering::Less => Finish::Behind,
            Ordering::Equal if !rival.has_won() || gap == 0 => Finish::Level,
            Ordering::Equal if self.elapsed() < rival.millis => Finish::Faster(gap),
            Ordering::Equal => Finish::Slower(gap),
        };
        let is_owed_to_help = match finish {
            Finish::Faster(_) | Finish::Ahead => self.had_help() && !rival.had_help,
            Finish::Slower(_) | Finish::Behind => rival.had_help && !self.had_help(),
            Finish::Level | Finish::Helped => false,
        };
        Some(if is_owed_to_help {
            Finish::Helped
        } else {
            finish
        })
    }

    /// The percent of the board that was open when the clock read `millis`.
    pub fn percent_at(&self, millis: u32) -> usize {
        percent_at(&self.ticks(), millis)
    }

    fn ticks(&self) -> Vec<u32> {
        let mut ticks = Vec::new();
        let Some(mut board) = self.layout().cloned().map(Board::with_layout) else {
            return ticks;
        };
        for step in self.moves() {
            board.replay(step);
            ticks.resize(board.percent(), step.at / TICK_MS);
        }
        ticks
    }
}
