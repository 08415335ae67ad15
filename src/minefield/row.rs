use std::rc::Rc;

use language::{Language, phrases};
use yew::prelude::*;

use super::cell::{Place, cell};
use super::overlay::Tile;

phrases! {
    ROW: ", row {0}, ", ", {0}행 ";
    COLUMN: "column {0}", "{0}열";
}

/// A column's number and its name. They are written once for the board, and not once for each cell.
#[derive(PartialEq, Eq)]
pub struct Column {
    pub number: Rc<str>,
    pub name: String,
}

impl Column {
    pub fn all(lang: Language, count: usize) -> Vec<Self> {
        (1..=count)
            .map(|number| Self {
                number: number.to_string().into(),
                name: lang.fill(COLUMN, &[&number]),
            })
            .collect()
    }
}

/// Plain values, so that a row whose tiles are unchanged is not rendered again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Language,
    pub row: usize,
    pub columns: Rc<Vec<Column>>,
    pub first_column: usize,
    pub tiles: Vec<Tile>,
    /// Bound to whichever cell is the cursor.
    pub cursor_node: NodeRef,
}

#[component]
pub fn Row(
    &Props {
        lang,
        row,
        ref columns,
        first_column,
        ref tiles,
        ref cursor_node,
    }: &Props,
) -> Html {
    let name = lang.fill(ROW, &[&(row + 1)]);
    let cells = columns.iter().skip(first_column).zip(tiles);
    let cells =
        cells.map(|(column, &tile)| cell(lang, Place { row: &name, column }, tile, cursor_node));
    let style = format!(
        "top:calc({row}*var(--cell));left:calc({first_column}*var(--cell));width:calc({}*var(--cell))",
        tiles.len()
    );
    html! {
        <div class="row" role="row" aria-rowindex={(row + 1).to_string()} ~style={style}>
            { for cells }
        </div>
    }
}
