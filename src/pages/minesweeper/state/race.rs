//! A challenge from a link. What it opens depends on whether this browser has played its board.

use minesweeper::{Action, Game, Occasion};

use super::State;
use crate::library::kinds::minesweeper::{Level, Source};
use crate::library::{Entry, GameId, Keepable, Kind, Library};
use crate::store::{Env, Kept};

/// The kept games that may be on the board of `challenge`, judging by their summaries. The last
/// played is first.
pub fn candidates(challenge: &Game, library: &Library) -> Vec<GameId> {
    let size = Level {
        config: challenge.config(),
        source: Source::Classic,
    }
    .to_string();
    let difficulty = challenge.layout().map(|layout| layout.difficulty().bbbv);
    let is_candidate = |entry: &Entry| {
        let summary = &entry.summary;
        // An unfinished game's summary has no 3BV, and it matters only if it is this very
        // challenge.
        let may_match = if entry.is_finished() {
            Some(summary.difficulty) == difficulty
        } else {
            summary.level.ends_with(<&str>::from(Source::Challenge))
        };
        may_match && entry.kind == Kind::Minesweeper && summary.level.starts_with(&size)
    };
    library
        .latest(usize::MAX, is_candidate)
        .into_iter()
        .map(|entry| entry.id)
        .collect()
}

impl State {
    pub(super) fn open_challenge(&mut self, challenge: Game, env: &mut Env) {
        let kept = candidates(&challenge, env.library).into_iter().rev();
        let kept = kept.filter_map(|id| Kept::<Game>::read(id, env.library, env.seed).ok());
        let earlier: Vec<_> = kept
            .filter(|kept| kept.game.layout() == challenge.layout())
            .collect();

        if let Some(rival) = challenge.rival() {
            // The race has been run or begun, or the link is this browser's own reply to one.
            let is_this_race = |game: &Game| {
                game.rival()
                    .is_some_and(|other| other == rival || game.is_rival(rival))
            };
            if let Some(race) = earlier.iter().find(|kept| is_this_race(&kept.game)) {
                _ = self.return_to(race.entry.id, env);
                return;
            }
            // It has come back to its sender, whose first game on the board is what they race with.
            // That is not so if the rival is one of this browser's own games.
            let is_own_link = earlier.iter().any(|kept| kept.game.is_rival(rival));
            if let Some(sent) = earlier
                .iter()
                .find(|kept| kept.game.is_over())
                .filter(|_| !is_own_link)
            {
                self.load(sent.game.against(rival.clone()), env);
                self.show_result();
                return;
            }
        }
        let is_retry = earlier
            .iter()
            .any(|kept| matches!(kept.game.occasion(), Occasion::Challenge(_)));
        let retry = challenge.reduce(Action::MarkAssisted).filter(|_| is_retry);
        self.load(retry.unwrap_or(challenge), env);
    }
}
