//! The player's preferences, and the dialog for those that have no place on the page.

use minesweeper::Mode;
use yew::prelude::*;

use super::text;
use crate::components::{Dialog, field_row, segmented, switch};
use crate::hooks::{Choice, Setting, use_address, use_setting};
use crate::language::{Language, phrases};

const NO_GUESS: Setting = Setting::switch("minesweeper.no-guess");
const QUESTION_MARKS: Setting = Setting::switch("minesweeper.question-marks");
const FLAG_MODE: Setting = Setting::switch("minesweeper.flag-mode");
const MUTED: Setting = Setting::switch("minesweeper.muted");
const CELL_SIZE: Setting = Setting { key: "minesweeper.cell-size", choices: &["auto", "20", "32", "44", "56"] };

phrases! {
    USE_QUESTION_MARKS: "Question marks", "물음표 사용";
    CELL_SIZE_NAME: "Cell size", "칸 크기";
    AUTO: "Auto", "자동";
}

#[derive(Clone, PartialEq)]
pub struct Settings {
    pub no_guess: Choice,
    pub question_marks: Choice,
    pub flag_mode: Choice,
    pub muted: Choice,
    cell_size: Choice,
}

impl Settings {
    pub fn mode(&self) -> Mode {
        if self.no_guess.is_on() { Mode::NoGuess } else { Mode::Classic }
    }

    /// In pixels, or `None` to fit the window.
    pub fn cell_size(&self) -> Option<&'static str> {
        (self.cell_size.index > 0).then(|| CELL_SIZE.choices[self.cell_size.index])
    }

    pub fn dialog(&self, lang: Language, on_close: Callback<()>) -> Html {
        let sizes = [&[lang.say(AUTO)], &CELL_SIZE.choices[1..]].concat();
        html! {
            <Dialog title={lang.say(text::OPTIONS)} {on_close}>
                { switch(lang.say(USE_QUESTION_MARKS), self.question_marks.is_on(), self.question_marks.toggle()) }
                { field_row(lang.say(CELL_SIZE_NAME), segmented(lang.say(CELL_SIZE_NAME), &sizes, &self.cell_size)) }
            </Dialog>
        }
    }
}

#[hook]
pub fn use_settings() -> Settings {
    let muted = use_setting(&MUTED, || 0);
    // In someone else's page, every visit starts silent.
    let muted_in_frame = use_state(|| 1);
    let muted_in_frame =
        Choice { index: *muted_in_frame, choose: Callback::from(move |index| muted_in_frame.set(index)) };
    let embedded = use_address().is_embedded();
    Settings {
        no_guess: use_setting(&NO_GUESS, || 0),
        question_marks: use_setting(&QUESTION_MARKS, || 1),
        flag_mode: use_setting(&FLAG_MODE, || 0),
        muted: if embedded { muted_in_frame } else { muted },
        cell_size: use_setting(&CELL_SIZE, || 0),
    }
}
