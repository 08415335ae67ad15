mod daily;
mod help;
mod keeping;
mod play;
mod race;
mod rewind;
mod setup;
mod share;

use minesweeper::formats::{read_grid, write_mbf};
use minesweeper::{Face, Phase, Preset, solver};

use super::*;
use crate::library::{CellSize, Change, GameId, Kind};
use crate::minefield::{Accent, ShownBeat};
use crate::pages::games::{self, state::Figures};
use crate::store::life_cycle::FINALE_MS;
use crate::store::testing::{failed, finished};
use crate::store::{PlaybackMsg, Status};

pub type Tab = crate::store::testing::Tab<State>;

/// The link to a grid of `*` and `.`, with `/` between rows.
pub fn board_link(grid: &str) -> String {
    let bytes = write_mbf(&read_grid(grid.split('/')).unwrap());
    format!(
        "mbf={}",
        bytes
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    )
}

fn on_board(grid: &str) -> Tab {
    Tab::open(&board_link(grid))
}

impl Tab {
    fn cell(&self, column: usize, row: usize) -> CellId {
        self.shown_board().size().nearest(column, row)
    }

    pub fn dig(&mut self, column: usize, row: usize) {
        self.send(Msg::Input(Intent::Dig, self.cell(column, row)));
    }

    pub fn mark(&mut self, column: usize, row: usize) {
        self.send(Msg::Input(Intent::Mark, self.cell(column, row)));
    }

    /// Digs every safe cell, `pace` milliseconds apart.
    pub fn win(&mut self, pace: u64) {
        if self.game().layout().is_none() {
            self.dig(0, 0);
            self.solve();
        }
        let layout = self.game().layout().unwrap().clone();
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            if self.game().board().face(cell) == Face::Covered {
                self.wait(pace);
                self.send(Msg::Input(Intent::Dig, cell));
            }
        }
    }

    pub fn lose(&mut self) {
        self.dig(0, 0);
        let mine = self.game().layout().unwrap().mines().last().unwrap();
        self.send(Msg::Input(Intent::Dig, mine));
    }

    /// Has the real solver answer whatever the page is asking.
    pub fn solve(&mut self) {
        if let Some(job) = self.file.pending() {
            self.send(ShareMsg::Opened(finished(job)));
        }
        if let Some(job) = self.screen.pending_layout() {
            self.send(DealMsg::Searched(finished(job)));
        }
        if let Some(job) = self.screen.pending_review() {
            self.send(finished(job));
        }
        if let Some(job) = self.help.hint.beats.pending() {
            self.send(HelpMsg::Explained(finished(job)));
        }
        if let Some(job) = self.help.odds.pending() {
            self.send(HelpMsg::Counted(finished(job)));
        }
    }

    fn hint(&self) -> Option<ShownBeat> {
        self.help.shown_beat()
    }

    fn deal_failure(&self) -> Option<DealFailure> {
        self.screen.dealing()?.failure()
    }

    fn prefer(&mut self, change: impl Fn(&mut Prefs)) {
        let mut prefs = self.prefs;
        change(&mut prefs);
        self.library.apply(Change::Prefs(prefs));
        self.send(Event::Library);
    }

    pub fn picture(&self) -> String {
        let (board, size) = (self.shown_board(), self.shown_board().size());
        let symbol = |column, row| match board.face(size.nearest(column, row)) {
            Face::Covered => '#',
            Face::Flag => 'F',
            Face::Question => '?',
            Face::Open(mines) => char::from(b'0' + mines),
            Face::Mine => '*',
            Face::ExplodedMine => 'X',
            Face::WrongFlag => 'W',
        };
        let row = |row| {
            (0..size.width())
                .map(|column| symbol(column, row))
                .collect::<String>()
        };
        (0..size.height()).map(row).collect::<Vec<_>>().join("/")
    }

    /// What is drawn on a cell, as its accent, its risk and its shade.
    fn tile(
        &self,
        column: usize,
        row: usize,
    ) -> (Option<Accent>, Option<solver::Risk>, Option<solver::Risk>) {
        let tile = self
            .overlay()
            .tile(self.shown_board(), self.cell(column, row));
        (tile.accent, tile.risk, tile.shade)
    }

    pub fn rewind(&mut self) {
        self.send(RewindMsg::Begin {
            allows_motion: false,
        });
    }

    pub fn seek(&mut self, step: usize) {
        self.send(RewindMsg::Playback(PlaybackMsg::Seek(step)));
    }

    fn step(&self) -> usize {
        self.past().unwrap().step
    }

    /// Once the board has had its moment.
    fn ending(&mut self) -> Ending {
        if self.life_cycle.is_in_finale() {
            self.wait(FINALE_MS);
        }
        self.result().cloned().expect("the game is not over")
    }

    /// As Your games shows them for this game's level.
    fn figures(&self) -> Figures {
        self.browser
            .tab::<games::state::State>(&link::records(self.game(), self.prefs).to_string())
            .figures
            .clone()
            .unwrap()
    }
}
