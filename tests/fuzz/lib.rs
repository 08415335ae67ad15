//! What must hold for any input, beside the absence of a panic.

use libfuzzer_sys::Corpus;
use minesweeper::formats::{Opened, read_file, read_game, read_mbf, write_game, write_mbf};
use minesweeper::{Game, Layout};

/// `read_file` chooses the reader. Keeping only input in one format holds the fuzzer to that one.
pub fn check_file(bytes: &[u8], is_in_format: bool) -> Corpus {
    if !is_in_format {
        return Corpus::Reject;
    }
    match read_file(bytes) {
        Ok(Opened::Board(layout)) => check_board(&layout),
        Ok(Opened::Replay(game)) => check_game(&game),
        Err(_) => {}
    }
    Corpus::Keep
}

/// A board that opens can be saved and opened again.
pub fn check_board(layout: &Layout) {
    assert_eq!(read_mbf(&write_mbf(layout)).as_ref(), Ok(layout));
}

/// So can a game, which shows that its moves are legal, and so can a challenge made from it.
pub fn check_game(game: &Game) {
    let copy = read_game(&write_game(game), 0).unwrap();
    assert_eq!(
        (copy.moves(), copy.occasion()),
        (game.moves(), game.occasion())
    );
    if let Some(challenge) = game.challenge(false) {
        assert_eq!(read_game(&write_game(&challenge), 0), Ok(challenge));
    }
}
