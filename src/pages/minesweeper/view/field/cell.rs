use language::{Language, Phrase, phrases};
use minesweeper::Face;
use minesweeper::solver::Risk;
use yew::prelude::*;

use crate::pages::minesweeper::state::{Accent, Tile};
use crate::pages::minesweeper::view::slide;
use crate::words::PLACE;

const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const OPEN_CLASSES: [&str; 9] =
    ["open", "open n1", "open n2", "open n3", "open n4", "open n5", "open n6", "open n7", "open n8"];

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

#[derive(Properties, PartialEq)]
pub struct Props {
    // A prop rather than a context, which would cost a subscription in every cell.
    pub lang: Language,
    pub row: usize,
    pub column: usize,
    pub tile: Tile,
    /// Bound to whichever cell is the cursor.
    pub cursor_node: NodeRef,
}

#[component]
pub fn Cell(&Props { lang, row, column, tile, ref cursor_node }: &Props) -> Html {
    let (accent, remark, badge) = look(tile.accent);
    let (class, state, icon) = match tile.face {
        Face::Covered => ("covered", lang.say(COVERED), badge),
        Face::Flag => ("flag", lang.say(FLAG), Some("#icon-flag")),
        Face::Question => ("question", lang.say(QUESTION), Some("#icon-question")),
        Face::Open(0) => (OPEN_CLASSES[0], lang.say(EMPTY), None),
        Face::Open(mines) => (OPEN_CLASSES[usize::from(mines)], DIGITS[usize::from(mines)], None),
        Face::Mine => ("mine", lang.say(MINE), Some("#icon-mine")),
        Face::ExplodedMine => ("exploded", lang.say(EXPLODED), Some("#icon-blast")),
        Face::WrongFlag => ("wrong", lang.say(WRONG_FLAG), Some("#icon-wrong-flag")),
    };
    let percent = tile.risk.map(|risk| risk.to_string());

    let mut label = format!("{state}, {}", lang.fill(PLACE, &[&(row + 1), &(column + 1)]));
    if let Some(percent) = &percent {
        label = format!("{label}, {}", lang.fill(RISK, &[percent]));
    }
    if let Some(remark) = remark {
        label = format!("{label}, {}", lang.say(remark));
    }
    let figure = if matches!(tile.face, Face::Open(1..)) { Some(state.to_owned()) } else { percent };
    html! {
        <div
            ref={if tile.is_cursor { cursor_node.clone() } else { NodeRef::default() }}
            role="gridcell" {class} aria-colindex={(column + 1).to_string()} aria-label={label}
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
fn look(accent: Option<Accent>) -> (Option<&'static str>, Option<&'static Phrase>, Option<&'static str>) {
    match accent {
        None => (None, None, None),
        Some(Accent::Pressed) => (Some("pressed"), None, None),
        Some(Accent::LastMove) => (Some("last"), Some(LAST_MOVE), None),
        Some(Accent::Lit(light)) => {
            let (name, words, icon) = slide::look(light);
            (Some(name), Some(words), icon)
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
