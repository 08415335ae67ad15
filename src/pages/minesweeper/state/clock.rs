//! Moves and the clock: the part of the state that runs [`Game::reduce`].

use minesweeper::solver::Question;
use minesweeper::{Action, CellId, Game, Intent, MoveKind, Phase};

use super::{Dialog, Inquiry, Screen, State};
use crate::library::{Change, ClockReading};
use crate::minefield::{Coaching, LastMove};
use crate::store::{Env, Finale, Tune};

/// Two windows' clocks differ by rounding. If each always took the higher reading, they would push each other ahead.
const CLOCK_TOLERANCE_MS: u32 = 50;

const OPEN: Tune = Tune { hertz: &[520.0], seconds_per_note: 0.035 };
const FLAG: Tune = Tune { hertz: &[660.0, 880.0], seconds_per_note: 0.04 };
const QUESTION: Tune = Tune { hertz: &[590.0, 550.0], seconds_per_note: 0.04 };
const UNMARK: Tune = Tune { hertz: &[440.0], seconds_per_note: 0.03 };

impl State {
    /// Runs an action on the game, and saves the result unless only the clock has moved.
    pub(super) fn dispatch(&mut self, action: Action, env: &mut Env) {
        let Some(game) = self.game().reduce(action.clone()) else { return };
        match action {
            Action::StartGame { .. } | Action::LoadGame(_) => {
                self.leave_game(env);
                self.session.start(game, env);
            }
            Action::OpenCell { .. }
            | Action::ClickMine { .. }
            | Action::ChordCell { .. }
            | Action::FlagCell { .. }
            | Action::QuestionCell { .. }
            | Action::NormalizeCell { .. }
            | Action::LayMines { .. } => {
                let before = self.game().board().clone();
                self.last_move =
                    game.report().map(|report| LastMove { number: report.number, cell: report.cell, before });
                self.session.play(game, env);
                self.after_move(env);
            }
            Action::Pause { .. } | Action::Resume { .. } | Action::StopTimer { .. } | Action::MarkAssisted => {
                self.session.amend(game, env);
            }
            // Writing these would have two tabs on one game answer each other every second.
            Action::IncrementTimer { .. } | Action::StartTimer { .. } | Action::WasteClick => self.session.show(game),
        }
    }

    pub(super) fn input(&mut self, intent: Intent, cell: CellId, env: &mut Env) {
        if self.past().is_some() {
            return self.play_on(intent, cell, env);
        }
        if !self.is_playable() {
            return;
        }
        if self.invitation().is_some() && intent != Intent::Mark {
            return self.begin_daily(env);
        }
        match self.game().action_for(intent, cell, self.prefs.question_marks, env.now) {
            Some(Action::OpenCell { .. }) if self.game().needs_layout() => {
                let question =
                    Question::NoGuessLayout { config: self.game().config(), first_dig: cell, seed: env.seed };
                self.screen = Screen::Dealing { cell, search: Inquiry::new(question) };
                self.form = None;
            }
            Some(action) => self.dispatch(action, env),
            None => {}
        }
    }

    pub(super) fn toggle_pause(&mut self, env: &mut Env) {
        if self.is_paused() {
            self.dispatch(Action::Resume { now: env.now }, env);
            env.focus_board();
        } else if self.screen == Screen::Play {
            self.dispatch(Action::Pause { now: env.now }, env);
            self.last_move = None;
        }
    }

    /// Saves the time on the clock before another game takes the board.
    pub(super) fn leave_game(&mut self, env: &mut Env) {
        self.dispatch(Action::StopTimer { now: env.now }, env);
        self.publish_clock(env);
        self.clear_screen(env);
        self.ending = None;
        self.scene += 1;
    }

    pub(super) fn read_clock(&mut self, env: &mut Env) {
        self.dispatch(Action::IncrementTimer { now: env.now }, env);
    }

    /// The clock runs only while the player can see their game.
    pub(super) fn run_clock(&mut self, env: &mut Env) {
        let is_watched = self.is_visible && self.screen == Screen::Play;
        let now = env.now;
        self.catch_up_with_other_windows(env);
        self.dispatch(if is_watched { Action::StartTimer { now } } else { Action::StopTimer { now } }, env);
        let game = self.game();
        self.next_second = game.is_clock_running().then(|| now + u64::from(1_000 - game.elapsed() % 1_000));
        self.publish_clock(env);
    }

    fn catch_up_with_other_windows(&mut self, env: &Env) {
        let Some(theirs) = self.session.id().and_then(|id| env.library.clock_elsewhere(id, env.date)) else { return };
        if !self.game().is_paused() && theirs > self.game().elapsed().saturating_add(CLOCK_TOLERANCE_MS) {
            self.session.show(self.game().clone().with_clock_at_least(theirs));
        }
    }

    /// Once a second while the clock runs, and once when it stops.
    fn publish_clock(&mut self, env: &mut Env) {
        let Some(game) = self.session.id() else { return };
        let (millis, is_running) = (self.game().elapsed(), self.game().is_clock_running());
        let second = is_running.then_some((game, millis / 1_000));
        if second != self.published_clock {
            self.published_clock = second;
            env.change_library(Change::Clock(ClockReading {
                game,
                millis,
                running_at: is_running.then_some(env.date),
            }));
        }
    }

    pub(super) fn follow_other_tabs(&mut self, env: &mut Env) {
        let Some(before) = self.session.follow(env) else { return };
        // Ticks are not saved, so the other tab may not know of all the time spent in this one.
        if !self.game().is_paused() {
            self.session.show(self.game().clone().with_clock_at_least(before.elapsed()));
        }
        if self.game().moves() != before.moves() {
            self.ending = self.game().phase().is_over().then(|| self.sum_up());
            self.last_move = None;
        }
        if self.past().is_none() && self.game().moves() != before.moves() {
            self.screen = Screen::Play;
            self.help.hint = Coaching::default();
            self.dialog.take_if(|dialog| *dialog == Dialog::Result);
        }
    }

    fn after_move(&mut self, env: &mut Env) {
        self.help.hint = Coaching::default();
        self.form = None;
        self.problem = None;
        env.sound(tune(self.game()));
        if self.game().phase().is_over() {
            self.help.wants_odds = false;
            self.ending = Some(self.sum_up());
            self.finale = Finale::start(env);
        }
    }
}

fn tune(game: &Game) -> &'static Tune {
    match (game.phase(), game.report().map(|report| report.kind)) {
        (Phase::Won, _) => &Tune::WIN,
        (Phase::Lost, _) => &Tune::LOSS,
        (_, Some(MoveKind::Flag)) => &FLAG,
        (_, Some(MoveKind::Question)) => &QUESTION,
        (_, Some(MoveKind::Unmark)) => &UNMARK,
        (_, Some(MoveKind::Dig | MoveKind::Chord) | None) => &OPEN,
    }
}
