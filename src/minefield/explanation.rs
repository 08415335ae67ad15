//! The coach's sentence, between the buttons that step through its beats.

use language::{Language, Phrase, phrases};
use minesweeper::CellId;
use minesweeper::coach::{Beat, Mark};
use yew::prelude::*;

use super::{Facing, ShownBeat, words};
use crate::components::{Button, Look};
use crate::hooks::use_site_context;
use crate::platform::page;

/// A screen reader is told where this many cells of each kind are. The grid names them all.
const MOST_PLACES: usize = 8;
/// With more beats than this, their number is written out.
const MOST_DOTS: usize = 8;

/// In the order in which they are read out.
const SPOKEN_MARKS: [Mark; 10] = [
    Mark::Number,
    Mark::Slip,
    Mark::KnownMine,
    Mark::KnownSafe,
    Mark::IfMine,
    Mark::IfSafe,
    Mark::Mine,
    Mark::Safe,
    Mark::WrongFlag,
    Mark::Guess,
];

phrases! {
    EXPLANATION: "Explanation", "풀이";
    PREVIOUS: "Previous step", "이전 단계";
    NEXT: "Next step", "다음 단계";
    NUMBER: "the number in question", "설명 중인 숫자";
    THESE_CELLS: "these cells", "이 칸들";
    AND_MORE: "and {0} more", "외 {0}칸";
    SAFE: "proven safe", "확실히 안전";
    MINE: "proven mine", "확실한 지뢰";
    WRONG_FLAG: "proven wrong", "틀린 것이 확실";
    GUESS: "best guess", "최선의 선택";
    SLIP: "the move in question", "문제의 수";
    KNOWN_MINE: "known mine", "이미 아는 지뢰";
    KNOWN_SAFE: "known safe", "이미 아는 안전한 칸";
    IF_MINE: "supposed mine", "지뢰로 가정";
    IF_SAFE: "supposed safe", "안전으로 가정";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: ShownBeat,
    pub facing: Facing,
    /// Gets the number of the beat to show.
    pub on_step: Callback<usize>,
}

#[component]
pub fn Explanation(
    &Props {
        ref shown,
        facing,
        ref on_step,
    }: &Props,
) -> Html {
    let site = use_site_context();
    let lang = site.lang;
    let &ShownBeat {
        ref beat,
        number,
        of,
    } = shown;
    let step = |name, icon: &'static str, to: usize| {
        let (on_step, cursor) = (on_step.clone(), site.cursor.clone());
        let on_press = move |()| {
            // At either end this button goes, so the focus moves on to the board, where the move is
            // made.
            if to == 1 || to == of {
                page::focus_node(&cursor);
            }
            on_step.emit(to);
        };
        html! {
            <Button look={Look::Round} class={icon} {icon} label={lang.say(name)} {on_press} />
        }
    };
    let words = beat.words.text(lang);
    html! {
        <div
            class={classes!("explanation", (of > 1).then_some("has-steps"))} role="group"
            aria-label={lang.say(EXPLANATION)}
        >
            if number > 1 {
                { step(PREVIOUS, "previous", number - 1) }
            }
            <div class="beat" data-progress={format!("{number}/{of}")}>
                // Keyed, because a screen reader may skip a sentence that only changes in place.
                <p key={format!("{number}{words}")}>
                    { sentence(words) }
                    if let Some(aside) = &beat.aside {
                        { " " }<small>{ aside.text(lang) }</small>
                    }
                    <span class="visually-hidden">{ places(lang, facing, beat) }</span>
                </p>
                <div key="progress" class="dots" aria-hidden="true">
                    if of > MOST_DOTS {
                        <span ~textContent={format!("{number} / {of}")} />
                    } else if of > 1 {
                        for dot in 1..=of {
                            <i class={classes!((dot == number).then_some("current"))} />
                        }
                    }
                </div>
            </div>
            if number < of {
                { step(NEXT, "next", number + 1) }
            }
        </div>
    }
}

/// Draws each `[2]` like its tile.
fn sentence(words: &str) -> Html {
    let pieces = words.split(['[', ']']).enumerate();
    html! {
        for (index, piece) in pieces {
            if index % 2 == 1 {
                <b class={format!("tile n{piece}")}>{ piece }</b>
            } else {
                { piece }
            }
        }
    }
}

/// The rows and columns of the cells that a beat marks, for screen readers.
fn places(lang: Language, facing: Facing, beat: &Beat) -> String {
    let list = |name: &str, cells: &[CellId]| {
        let mut places: Vec<String> = cells
            .iter()
            .take(MOST_PLACES)
            .map(|&cell| words::place(lang, facing, cell))
            .collect();
        places.extend(
            (cells.len() > MOST_PLACES)
                .then(|| lang.fill(AND_MORE, &[&(cells.len() - MOST_PLACES)])),
        );
        if cells.is_empty() {
            String::new()
        } else {
            format!(" {name}: {}.", places.join("; "))
        }
    };
    let mut text = String::new();
    for mark in SPOKEN_MARKS {
        let cells: Vec<CellId> = beat
            .marks
            .iter()
            .filter(|&&(_, other)| other == mark)
            .map(|&(cell, _)| cell)
            .collect();
        text += &list(look(mark).1.map_or("", |name| lang.say(name)), &cells);
    }
    // A group of cells that have been named already is left out, unless it has a risk to tell.
    for group in &beat.groups {
        let is_plain = group
            .cells
            .iter()
            .all(|&cell| beat.mark(cell) == Some(Mark::Plain));
        let count = group.label.as_ref().map(|label| label.text(lang));
        match count {
            _ if is_plain => {
                text += &list(
                    &[lang.say(THESE_CELLS)]
                        .into_iter()
                        .chain(count)
                        .collect::<Vec<_>>()
                        .join(", "),
                    &group.cells,
                )
            }
            Some(count) if group.cells.len() == 1 => text += &list(count, &group.cells),
            _ => {}
        }
    }
    text
}

/// A mark's name in the style sheet, its words, and its icon on a bare cell.
pub fn look(mark: Mark) -> (&'static str, Option<&'static Phrase>, Option<&'static str>) {
    match mark {
        Mark::Number => ("number", Some(NUMBER), None),
        Mark::Plain => ("plain", None, None),
        Mark::Safe => ("safe", Some(SAFE), Some("#icon-check")),
        Mark::Mine => ("mine", Some(MINE), Some("#icon-mine")),
        Mark::WrongFlag => ("wrong-flag", Some(WRONG_FLAG), Some("#icon-wrong-flag")),
        Mark::KnownMine => ("known", Some(KNOWN_MINE), Some("#icon-mine")),
        Mark::KnownSafe => ("known", Some(KNOWN_SAFE), Some("#icon-check")),
        Mark::EarlierMine => ("earlier", Some(KNOWN_MINE), Some("#icon-mine")),
        Mark::EarlierSafe => ("earlier", Some(KNOWN_SAFE), Some("#icon-check")),
        Mark::IfMine => ("supposed", Some(IF_MINE), Some("#icon-mine")),
        Mark::IfSafe => ("supposed", Some(IF_SAFE), Some("#icon-check")),
        Mark::Guess => ("guess", Some(GUESS), Some("#icon-dice")),
        Mark::Slip => ("slip", Some(SLIP), Some("#icon-close")),
    }
}
