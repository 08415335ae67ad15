//! How far the visitor has come in the lessons and practice.

use minesweeper::coach::Progress;

use super::Library;
use super::prefs::VERSION;

pub const KEY: &str = "minesweeper.progress";

impl Library {
    pub fn progress(&self) -> Progress {
        let text = self.shared.get(KEY).and_then(|value| value.strip_prefix(VERSION));
        text.and_then(Progress::parse).unwrap_or_default()
    }

    pub(super) fn set_progress(&mut self, progress: &Progress) {
        if *progress != self.progress() {
            self.shared.set(KEY, format!("{VERSION}{progress}"));
        }
    }
}
