//! The daily board. The pinned values come from a second program, written from docs/formats.md.
//! If one of them fails, the code is wrong: players have played these boards.

use crate::support::dig;
use calendar::{Day, DayError};
use crc::{CRC_32_ISO_HDLC, Crc};
use minesweeper::formats::{read_game, write_game};
use minesweeper::solver::{Position, analyse};
use minesweeper::{Face, Game, Phase, Preset};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The mines and the starting cell, with `/` between rows.
fn drawing(game: &Game) -> String {
    let (layout, size) = (game.layout().unwrap(), game.config().size());
    let symbol = |cell| match cell {
        _ if Some(cell) == game.promised_start() => 'S',
        _ if layout.is_mine(cell) => '*',
        _ => '.',
    };
    let row = |row| {
        (0..size.width())
            .map(|column| symbol(size.nearest(column, row)))
            .collect()
    };
    (0..size.height())
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

/// Spread over nine years.
fn many_days() -> impl Iterator<Item = Day> {
    (0..200).map(|index| Day(day("2026-01-01").0 + 17 * index))
}

#[test]
fn a_date_always_has_the_same_board() {
    let christmas = [
        "..*.............",
        ".*..............",
        ".*.......**.*...",
        "................",
        "..........*..**.",
        "....*....**.....",
        ".*.*..*..*......",
        ".*..............",
        "............*...",
        ".....**.*....*..",
        "......*...*...*.",
        "..........*.*.**",
        ".*.........*...*",
        "....*.......**.*",
        "S.........*.....",
        "..........*.*.*.",
    ];
    assert_eq!(
        drawing(&Game::daily(day("2026-12-25"))),
        christmas.join("/")
    );

    let boards: String = many_days().map(|day| drawing(&Game::daily(day))).collect();
    assert_eq!(
        Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(boards.as_bytes()),
        0x1dc9_fef5
    );
}

#[test]
fn the_exact_solver_clears_every_board_without_a_guess() {
    for day in many_days() {
        let blank = Game::daily(day);
        assert_eq!(blank.config(), Preset::Intermediate.config());
        let mut game = dig(&blank, blank.promised_start().unwrap());
        while game.phase() == Phase::Playing {
            let safe: Vec<_> = analyse(&Position::from(&**game.board()))
                .unwrap()
                .safe_cells()
                .collect();
            assert!(!safe.is_empty(), "{day} needs a guess");
            game = safe.into_iter().fold(game, |game, cell| dig(&game, cell));
        }
        assert_eq!(game.phase(), Phase::Won);
    }
}

#[test]
fn the_first_dig_goes_to_the_marked_cell() {
    let blank = Game::daily(day("2026-12-25"));
    let mine = blank.layout().unwrap().mines().next().unwrap();
    let game = dig(&blank, mine);
    assert_eq!(
        (
            game.phase(),
            game.board().face(blank.promised_start().unwrap())
        ),
        (Phase::Playing, Face::Open(0))
    );
    assert_eq!(dig(&game, mine).phase(), Phase::Lost);
}

#[test]
fn a_saved_game_is_still_the_daily_one_but_a_retry_is_not() {
    let game = Game::daily(day("9999-12-31"));
    assert_eq!(read_game(&write_game(&game), 0).as_ref(), Ok(&game));
    assert_eq!(
        [game.retry(), game.accept(), game.challenge(false)].map(|game| game.unwrap().day()),
        [None; 3]
    );
}

#[test]
fn dates_are_read_as_people_write_them_or_refused_with_the_cause() {
    assert_eq!(
        [day("1970-01-01"), day("2026-12-25")],
        [Day(0), Day(20_812)]
    );
    for text in ["2027-01-05", "2027-1-5", "2027/01/05", "2027. 1. 5"] {
        assert_eq!(day(text).to_string(), "2027-01-05");
    }
    for number in 0..60_000 {
        assert_eq!(day(&Day(number).to_string()), Day(number));
    }
    for (error, texts) in [
        (
            DayError::Spelling,
            &[
                "",
                "soon",
                "25-12-2026",
                "12/25/26",
                "2026-12",
                "2026-12-25-1",
                "２０２６-1-1",
            ][..],
        ),
        (
            DayError::Impossible,
            &[
                "2026-02-29",
                "2100-02-29",
                "2026-04-31",
                "2026-13-01",
                "2026-00-10",
                "2026-1-0",
            ],
        ),
        (DayError::TooEarly, &["1969-12-31", "0000-01-01"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Day>(), Err(error), "{text}");
        }
    }
}
