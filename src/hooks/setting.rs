//! Remembered preferences. Each has its own key, so that tabs do not undo each other's changes.

use yew::prelude::*;

use crate::platform::storage;

pub struct Setting {
    pub key: &'static str,
    /// The values as they are stored.
    pub choices: &'static [&'static str],
}

impl Setting {
    pub const fn switch(key: &'static str) -> Self {
        Self { key, choices: &["off", "on"] }
    }
}

/// One of a list of options, and the way to pick another.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub index: usize,
    pub choose: Callback<usize>,
}

impl Choice {
    pub fn is_on(&self) -> bool {
        self.index == 1
    }

    pub fn toggle(&self) -> Callback<()> {
        let other = usize::from(!self.is_on());
        self.choose.reform(move |()| other)
    }
}

#[hook]
pub fn use_setting(setting: &'static Setting, default: fn() -> usize) -> Choice {
    let find = |text: &str| setting.choices.iter().position(|&choice| choice == text);
    let state = use_state(|| storage::read(setting.key, find).unwrap_or_else(default));
    let choose = use_callback(state.setter(), move |index: usize, state| {
        storage::write(setting.key, setting.choices[index]);
        state.set(index);
    });
    Choice { index: *state, choose }
}
