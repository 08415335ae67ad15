use language::{Language, Phrase, phrases};
use minesweeper::Face;
use minesweeper::coach::Mark;
use minesweeper::solver::Risk;
use yew::prelude::*;

use super::explanation;
use super::overlay::{Accent, Tile};
use super::row::Column;

const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const NUMBER_CLASSES: [&str; 9] = ["n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7", "n8"];

phrases! {
    COVERED: "covered", "닫힘";
    FLAG: "flag", "깃발";
    QUESTION: "question mark", "물음표";
    EMPTY: "empty", "빈칸";
    MINE: "mine", "지뢰";
    EXPLODED: "exploded mine", "터진 지뢰";
    WRONG_FLAG: "wrong flag", "틀린 깃발";
    RISK: "{0}% risk", "위험 {0}%";
    LAST_MOVE: "last move", "마지막 수";
}

/// Where a cell is, in words.
pub struct Place<'a> {
    pub row: &'a str,
    pub column: &'a Column,
}

/// A function and not a component, because a board has hundreds of cells and their row already
/// knows what changed. Covered and empty cells have no class, so that a large opening restyles
/// nothing.
pub fn cell(
    lang: Language,
    Place { row, column }: Place,
    tile: Tile,
    cursor_node: &NodeRef,
) -> Html {
    let (accent, remark, badge) = look(tile.accent);
    let (class, state, icon) = match tile.face {
        Face::Covered if tile.risk == Some(Risk::Mine) => {
            (None, lang.say(COVERED), Some("#icon-mine"))
        }
        Face::Covered => (None, lang.say(COVERED), badge),
        Face::Flag if tile.accent == Some(Accent::Marked(Mark::WrongFlag)) => {
            (Some("flag"), lang.say(FLAG), badge)
        }
        Face::Flag => (Some("flag"), lang.say(FLAG), Some("#icon-flag")),
        Face::Question => (Some("question"), lang.say(QUESTION), Some("#icon-question")),
        Face::Open(0) => (None, lang.say(EMPTY), None),
        Face::Open(mines) => (
            Some(NUMBER_CLASSES[usize::from(mines)]),
            DIGITS[usize::from(mines)],
            None,
        ),
        Face::Mine => (Some("mine"), lang.say(MINE), Some("#icon-mine")),
        Face::ExplodedMine => (Some("exploded"), lang.say(EXPLODED), Some("#icon-mine")),
        Face::WrongFlag => (
            Some("wrong"),
            lang.say(WRONG_FLAG),
            Some("#icon-wrong-flag"),
        ),
    };
    let (key, number) = (column.number.clone(), column.number.clone());
    let mut label = [state, row, &column.name].concat();
    // Most cells are bare, and an element with fewer parts is quicker to build and to compare.
    if class.is_none() && tile == Tile::bare(tile.face) {
        return html! {
            <div {key} role="gridcell" tabindex="-1" aria-colindex={number} aria-label={label} />
        };
    }

    let percent = tile.risk.map(|risk| risk.to_string());
    if let Some(percent) = &percent {
        label = format!("{label}, {}", lang.fill(RISK, &[percent]));
    }
    if let Some(remark) = remark {
        label = format!("{label}, {}", lang.say(remark));
    }
    let figure = if matches!(tile.face, Face::Open(1..)) {
        Some(state.to_owned())
    } else {
        percent.filter(|_| icon.is_none())
    };
    html! {
        <div
            {key}
            ref={if tile.is_cursor { cursor_node.clone() } else { NodeRef::default() }}
            role="gridcell" {class} aria-colindex={number} aria-label={label}
            tabindex={if tile.is_cursor { "0" } else { "-1" }}
            data-accent={accent} data-shade={tile.shade.map(shade)}
        >
            if let Some(href) = icon {
                <svg class="icon" aria-hidden="true"><use {href} /></svg>
            }
            // Some screen readers would say the figure in place of the label.
            if let Some(figure) = figure {
                <span aria-hidden="true" ~textContent={figure} />
            }
        </div>
    }
}

/// An accent's name in the style sheet, its words, and its icon on a bare cell.
fn look(
    accent: Option<Accent>,
) -> (
    Option<&'static str>,
    Option<&'static Phrase>,
    Option<&'static str>,
) {
    match accent {
        None => (None, None, None),
        Some(Accent::Pressed) => (Some("pressed"), None, None),
        Some(Accent::LastMove) => (Some("last"), Some(LAST_MOVE), None),
        Some(Accent::Marked(mark)) => {
            let (name, words, icon) = explanation::look(mark);
            (Some(name), words, icon)
        }
    }
}

fn shade(risk: Risk) -> &'static str {
    DIGITS[match risk {
        Risk::Safe => 0,
        Risk::Percent(0..15) => 1,
        Risk::Percent(15..30) => 2,
        Risk::Percent(30..50) => 3,
        Risk::Percent(50..75) => 4,
        Risk::Percent(_) => 5,
        Risk::Mine => 6,
    }]
}
