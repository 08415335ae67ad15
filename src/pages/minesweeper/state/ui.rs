//! The buttons that make no move: those of the dialogs, the options and the coach.

use super::{Dialog, Help, HelpMsg, Past, Screen, State, link};
use crate::library::{CellSize, Change, Prefs};
use crate::pages::games;
use crate::store::{Env, Task};

#[derive(Clone, Debug)]
pub enum UiMsg {
    ShowResult,
    ShowRecords,
    ShowMore,
    ShowShare,
    ToggleResultMore,
    CloseDialog,
    DismissProblem,
    ToggleFlagMode,
    Zoom(CellSize),
    /// Drops whichever task the player is waiting for.
    Cancel,
    /// Starts again the tasks whose worker failed to load.
    Retry,
}

impl State {
    pub(super) fn ask_for_help(&mut self, msg: HelpMsg) {
        let is_request = matches!(msg, HelpMsg::Hint | HelpMsg::ToggleOdds);
        if is_request && self.is_paused() {
            return;
        }
        if is_request {
            // The answer shows on the board, which More would cover.
            self.dialog.take_if(|dialog| *dialog == Dialog::More);
        }
        if let (HelpMsg::Hint, Screen::Past(past)) = (&msg, &mut self.screen) {
            past.playback.stop();
        }
        let has_reason = self.past().and_then(Past::reason).is_some();
        self.help.update(msg, has_reason);
    }

    pub(super) fn ui(&mut self, msg: UiMsg, env: &mut Env) {
        let prefs = self.prefs;
        match msg {
            UiMsg::ShowResult => self.show_result(),
            UiMsg::ShowRecords => env.visit(games::state::PATH, link::records(self.game(), prefs)),
            UiMsg::ShowMore => self.dialog = Some(Dialog::More),
            UiMsg::ShowShare => self.dialog = Some(Dialog::Share(None)),
            UiMsg::CloseDialog => self.dialog = None,
            UiMsg::DismissProblem => self.problem = None,
            UiMsg::ToggleResultMore => env.change_library(Change::Prefs(Prefs {
                result_more: !prefs.result_more,
                ..prefs
            })),
            UiMsg::ToggleFlagMode => env.change_library(Change::Prefs(Prefs {
                flag_mode: !prefs.flag_mode,
                ..prefs
            })),
            UiMsg::Zoom(zoom) => {
                env.change_library(Change::Prefs(prefs.with_zoom(zoom, env.embedded)))
            }
            UiMsg::Cancel => {
                match &mut self.screen {
                    _ if self.file.is_working() => self.file = Task::default(),
                    Screen::Past(past) if past.review.is_working() => past.review = Task::default(),
                    Screen::Dealing(_) => self.screen = Screen::Play,
                    Screen::Play | Screen::Over(_) | Screen::Past(_) => self.help = Help::default(),
                }
                env.focus_board();
            }
            UiMsg::Retry => {
                self.help.retry();
                self.screen.retry();
            }
        }
    }
}
