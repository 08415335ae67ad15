use language::Language;
use yew::prelude::*;

use super::cell::Cell;
use crate::pages::minesweeper::state::Tile;

/// Plain values, so that a row whose tiles are unchanged is not rendered again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Language,
    pub row: usize,
    pub first_column: usize,
    pub tiles: Vec<Tile>,
    pub cursor_node: NodeRef,
}

#[component]
pub fn Row(&Props { lang, row, first_column, ref tiles, ref cursor_node }: &Props) -> Html {
    let cells = (first_column..)
        .zip(tiles)
        .map(|(column, &tile)| html! { <Cell key={column} {lang} {row} {column} {tile} {cursor_node} /> });
    // Styles are set as a property: the Content-Security-Policy forbids the attribute.
    let style = format!(
        "top:calc({row}*var(--cell));left:calc({first_column}*var(--cell));width:calc({}*var(--cell))",
        tiles.len()
    );
    html! { <div role="row" aria-rowindex={(row + 1).to_string()} ~style={style}>{ for cells }</div> }
}
