//! X overlooks a threat and loses. The game goes back, X blocks, and wins.

use tictactoe::{History, Mark, Square};

use super::{FRAMES, rewind_sign};
use crate::Result;

const CROSS: &str = "m-13-13l26 26m0-26l-26 26";
const NOUGHT: &str = "m0-15a15 15 0 1 0 .01 0";
const STAR: &str = "m0-11 3.4 7 7.6 1-5.5 5.4 1.3 7.6-6.8-3.6-6.8 3.6 1.3-7.6-5.5-5.4 7.6-1z";

pub fn frames() -> Result<[String; FRAMES]> {
    let past = r#"<rect class="loop-past-ground" x="34" y="4" width="168" height="168" rx="14"/>"#;
    let (threat, block, blunder) = (centre(0), centre(2), centre(6));
    let reason = format!(
        r#"<path class="x loop-mark" opacity=".3" d="M{blunder}{CROSS}"/><path class="loop-threat" d="M{threat}L{block}"/><path class="loop-star" d="M{block}{STAR}"/>"#
    );
    let at_the_mistake = format!("{past}{}{reason}", board("4081")?);
    Ok([
        board("408")?,
        board("4081")?,
        board("40816")?,
        board("408162")?,
        board("408162")?,
        format!("{past}{}{}", board("40816")?, rewind_sign()),
        at_the_mistake.clone(),
        at_the_mistake,
        board("40812")?,
        board("408126")?,
        board("4081265")?,
        board("4081265")?,
    ])
}

fn board(moves: &str) -> Result<String> {
    let board = History::from_moves(moves)?
        .position()
        .classic()
        .ok_or("the loop is of a classic game")?;
    let mut frame =
        r#"<path class="loop-lines" d="M91 12v152M145 12v152M42 61h152M42 115h152"/>"#.to_owned();
    for (mark, class, shape) in [(Mark::X, "x", CROSS), (Mark::O, "o", NOUGHT)] {
        let squares = Square::all().filter(|&square| board.mark(square) == Some(mark));
        let mut strokes: String = squares
            .map(|square| format!("M{}{shape}", centre(square.index())))
            .collect();
        for [from, _, to] in board
            .winning_lines()
            .filter(|line| board.mark(line[0]) == Some(mark))
        {
            strokes += &format!("M{}L{}", centre(from.index()), centre(to.index()));
        }
        frame += &format!(r#"<path class="{class} loop-mark" d="{strokes}"/>"#);
    }
    Ok(frame)
}

fn centre(square: usize) -> String {
    format!("{} {}", 64 + 54 * (square % 3), 34 + 54 * (square / 3))
}
