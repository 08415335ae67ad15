use minesweeper::Face;
use minesweeper::solver::Risk;
use yew::prelude::*;

use crate::components::Icon;
use crate::language::{Language, Phrase, phrases};
use crate::pages::minesweeper::state::{Accent, Tile};
use crate::pages::minesweeper::view::words;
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
    PROVEN_SAFE: "proven safe", "확실히 안전";
    PROVEN_MINE: "proven mine", "확실한 지뢰";
    GUESS: "best guess", "최선의 선택";
    PROOF: "part of the proof", "근거";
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
    let icon = |name: &'static str| html! { <Icon {name} /> };
    let (class, state, picture) = match tile.face {
        Face::Covered => ("covered", lang.say(COVERED), None),
        Face::Flag => ("flag", lang.say(FLAG), Some(icon("flag"))),
        Face::Question => ("question", lang.say(QUESTION), Some(icon("question"))),
        Face::Open(0) => (OPEN_CLASSES[0], lang.say(EMPTY), None),
        Face::Open(mines) => {
            (OPEN_CLASSES[usize::from(mines)], DIGITS[usize::from(mines)], Some(DIGITS[usize::from(mines)].into()))
        }
        Face::Mine => ("mine", lang.say(MINE), Some(icon("mine"))),
        Face::ExplodedMine => ("exploded", lang.say(EXPLODED), Some(icon("blast"))),
        Face::WrongFlag => ("wrong", lang.say(WRONG_FLAG), Some(icon("wrong-flag"))),
    };
    let (accent, remark, badge) = tile.accent.map(accent).unwrap_or_default();
    let percent = tile.risk.map(words::percent);
    let picture = picture.or_else(|| badge.filter(|_| tile.face == Face::Covered).map(icon));

    let mut label = [state, &lang.fill(PLACE, &[&(row + 1), &(column + 1)])].join(", ");
    for extra in
        [percent.as_ref().map(|percent| lang.fill(RISK, &[percent])).as_deref(), remark.map(|remark| lang.say(remark))]
            .into_iter()
            .flatten()
    {
        label.extend([", ", extra]);
    }
    html! {
        <div
            ref={if tile.is_cursor { cursor_node.clone() } else { NodeRef::default() }}
            role="gridcell" {class} aria-colindex={(column + 1).to_string()} aria-label={label}
            tabindex={if tile.is_cursor { "0" } else { "-1" }}
            data-accent={accent} data-shade={tile.shade.map(shade)}
            data-wave={tile.wave.map(|steps| DIGITS[usize::from(steps.min(8))])}
        >
            { picture.unwrap_or_default() }{ percent.map(Html::from).unwrap_or_default() }
        </div>
    }
}

/// An accent's name in the style sheet, its words, and its icon on a bare cell.
fn accent(accent: Accent) -> (Option<&'static str>, Option<&'static Phrase>, Option<&'static str>) {
    match accent {
        Accent::Pressed => (Some("pressed"), None, None),
        Accent::Safe => (Some("safe"), Some(PROVEN_SAFE), Some("check")),
        Accent::Mine => (Some("mine"), Some(PROVEN_MINE), Some("mine")),
        Accent::Guess => (Some("guess"), Some(GUESS), Some("dice")),
        Accent::Reason => (Some("reason"), Some(PROOF), None),
        Accent::Proof => (Some("proof"), Some(PROOF), None),
        Accent::ProvenMine => (Some("premise"), Some(PROVEN_MINE), Some("mine")),
        Accent::LastMove => (Some("last"), Some(LAST_MOVE), None),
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
