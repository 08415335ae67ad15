//! The loops on the menu's cards. In each, a game is lost, rewound and saved, by the real rules.
//!
//! A loop is a strip of frames side by side, which menu.css steps through. Drawn here, they cost
//! the page no code and play before the wasm has arrived.

mod minesweeper;
mod tictactoe;

use crate::Result;

/// menu.css has these two figures too.
const FRAMES: usize = 12;
const FRAME_WIDTH: usize = 236;

pub fn draw() -> Result<String> {
    Ok(
        strip("minesweeper", &minesweeper::frames()?)
            + &strip("tic-tac-toe", &tictactoe::frames()?),
    )
}

fn strip(name: &str, frames: &[String; FRAMES]) -> String {
    // Each frame begins one width on from the last, which compresses better than a place for each.
    let next = format!("<g transform=\"translate({FRAME_WIDTH})\">");
    format!(
        "<g id=\"loop-{name}\">{}{}",
        frames.join(&next),
        "</g>".repeat(FRAMES)
    )
}

/// The badge in the middle of a frame that runs backwards.
fn rewind_sign() -> &'static str {
    r##"<circle class="loop-sign" cx="118" cy="88" r="24"/><use class="loop-arrow" href="#icon-rewind" x="102" y="72" width="32" height="32"/>"##
}
