//! The coach's sentence, and the words for the cells that it lights.

use language::{Language, Phrase, phrases};
use minesweeper::coach::Light;
use yew::prelude::*;

use super::{Facing, Told, words};
use crate::components::{Button, Look, Text};
use crate::hooks::{use_frame, use_language};
use crate::platform::page;

/// A screen reader is told where this many of the lit cells are. The grid names them all.
const MOST_PLACES: usize = 16;

phrases! {
    EXPLANATION: "Explanation", "풀이";
    PREVIOUS: "Previous step", "이전 단계";
    NEXT: "Next step", "다음 단계";
    SAFE: "green, proven safe", "초록색, 확실히 안전";
    MINE: "red, proven mine", "빨간색, 확실한 지뢰";
    GUESS: "yellow, best guess", "노란색, 최선의 선택";
    RINGED: "ringed", "동그라미";
    BOXED: "boxed", "네모";
    OUTLINED: "outlined", "테두리";
    SHARED: "striped", "빗금";
    KNOWN_MINE: "known mine", "이미 아는 지뢰";
    KNOWN_SAFE: "known safe", "이미 아는 안전한 칸";
    IF_MINE: "dashed, supposed mine", "점선, 지뢰로 가정";
    IF_SAFE: "dashed, supposed safe", "점선, 안전으로 가정";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub told: Told,
    pub facing: Facing,
    /// Gets the number of the slide to show.
    pub on_step: Callback<usize>,
}

#[component]
pub fn Explanation(&Props { ref told, facing, ref on_step }: &Props) -> Html {
    let lang = use_language();
    let cursor = use_frame().cursor;
    let &Told { number, of, .. } = told;
    let step = |name, icon: &'static str, to: usize| {
        let (on_step, cursor) = (on_step.clone(), cursor.clone());
        let on_press = move |()| {
            // At either end this button goes, so the focus moves on to the board, where the move is made.
            if to == 1 || to == of {
                page::focus_node(&cursor);
            }
            on_step.emit(to);
        };
        html! { <Button look={Look::Round} class={icon} {icon} label={lang.say(name)} {on_press} /> }
    };
    html! {
        <div class="explanation" role="group" aria-label={lang.say(EXPLANATION)}>
            if number > 1 {
                { step(PREVIOUS, "previous", number - 1) }
            }
            <p class="slide" data-progress={(of > 1).then(|| format!("{number}/{of}"))}>
                // Keyed, because a screen reader may skip a sentence that only changes in place.
                <Text key={number} value={told.slide.words.text(lang).to_owned()} />
                <span class="visually-hidden" ~textContent={places(lang, facing, told)} />
            </p>
            if number < of {
                { step(NEXT, "next", number + 1) }
            }
        </div>
    }
}

/// The sentence points with colours and shapes. The last cells lit are what it is about.
fn places(lang: Language, facing: Facing, told: &Told) -> String {
    let lights = told.slide.lights.iter().rev().take(MOST_PLACES);
    lights
        .map(|&(cell, light)| format!(" {}: {}.", lang.say(look(light).1), words::place(lang, facing, cell)))
        .collect()
}

/// A light's name in the style sheet, its words, and its icon on a bare cell.
pub fn look(light: Light) -> (&'static str, &'static Phrase, Option<&'static str>) {
    match light {
        Light::Safe => ("safe", SAFE, Some("#icon-check")),
        Light::Mine => ("mine", MINE, Some("#icon-mine")),
        Light::Guess => ("guess", GUESS, Some("#icon-dice")),
        Light::Ringed => ("ringed", RINGED, None),
        Light::Boxed => ("boxed", BOXED, None),
        Light::Outlined => ("outlined", OUTLINED, Some("#icon-warning")),
        Light::Shared => ("shared", SHARED, None),
        Light::KnownMine => ("known", KNOWN_MINE, Some("#icon-mine")),
        Light::KnownSafe => ("known", KNOWN_SAFE, Some("#icon-check")),
        Light::IfMine => ("supposed", IF_MINE, Some("#icon-mine")),
        Light::IfSafe => ("supposed", IF_SAFE, Some("#icon-check")),
    }
}
