//! One short game, written here in each program's format.

use minesweeper::MoveKind::{Chord, Dig, Flag};
use minesweeper::formats::{FormatError, Opened, read_file, read_game, write_game, write_grid};
use minesweeper::{Game, Phase};
use rand::RngExt;

const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const MIDDLE_UP: u8 = 7;

const ROWS: [&str; 2] = ["*..*", "...."];
/// A button, milliseconds, a column and a row: a dig, a flag with two tries at the 1.5 click, a
/// release that must not dig, a chord with the middle button, and a press dragged onto the board.
const EVENTS: [(u8, u16, u16, u16); 11] = [
    (LEFT_DOWN, 0, 0, 1),
    (LEFT_UP, 0, 0, 1),
    (RIGHT_DOWN, 100, 0, 0),
    (LEFT_DOWN, 150, 0, 1),
    (LEFT_UP, 200, 1, 1),
    (LEFT_DOWN, 250, 0, 1),
    (RIGHT_UP, 300, 0, 1),
    (LEFT_UP, 350, 3, 0),
    (MIDDLE_UP, 1_400, 1, 1),
    (LEFT_DOWN, 1_500, 9, 9),
    (LEFT_UP, 1_550, 3, 1),
];

fn pixels(cells: u16, corner: u16) -> [u8; 2] {
    (16 * cells + 8 + corner).to_be_bytes()
}

fn avf() -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 1, 0, 2, 1, 1, 1, 4, 127, 0];
    file.extend(b"[3|W4H2M2|B6T2.55]\x07\x07");
    for (button, millis, column, row) in EVENTS {
        let code = [0, 0, 3, 5, 9, 17, 33, 65][usize::from(button)];
        let ([x_high, x_low], [y_high, y_low]) = (pixels(column, 0), pixels(row, 0));
        file.extend([
            code,
            x_high,
            (millis / 1_000 + 1) as u8,
            x_low,
            (millis % 1_000 / 10) as u8,
            y_high,
            0,
            y_low,
        ]);
    }
    file.extend([0; 8]);
    file
}

fn rmv(version: u8, flags: &[u8]) -> Vec<u8> {
    let board: &[u8] = &[0, 0, 0, 0, 4, 2, 0, 2, 0, 0, 3, 0];
    let (sections, (left, top)): ([&[u8]; 6], _) = match version {
        1 => (
            [b"\n#\n", b"A program", &[0, 0], board, flags, &[0; 4]],
            (12, 56),
        ),
        _ => (
            [
                b"A program",
                &[0, 0],
                board,
                flags,
                &[0, 0, 0, 3, 6, 0, 16],
                &[0, 0],
            ],
            (0, 0),
        ),
    };
    let mut file = [
        b"*rmv\0".as_slice(),
        &[version],
        &vec![0; if version == 1 { 4 } else { 6 }],
    ]
    .concat();
    file.extend(
        sections
            .iter()
            .flat_map(|section| [0, section.len() as u8])
            .chain([0; 6])
            .chain(sections.concat()),
    );
    for &(button, millis, column, row) in &EVENTS[1..] {
        file.extend(
            [
                &[button, 0][..],
                &millis.to_be_bytes(),
                &[0],
                &pixels(column, left),
                &pixels(row, top),
                &[9, 0, 0],
            ]
            .concat(),
        );
    }
    file.push(16);
    file
}

fn evf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 0x80, 0, 2, 4, 0, 2, 16];
    file.extend(vec![0; if version == 3 { 7 + 8 } else { 26 + 4 + 2 }]);
    file.push(0b1001_0000);
    file.extend(if version == 3 { &[][..] } else { &[0, 0] });
    let (mut time, mut x, mut y) = (0, 0, 0);
    for (button, millis, column, row) in EVENTS {
        let (next_x, next_y) = (
            i16::from_be_bytes(pixels(column, 0)),
            i16::from_be_bytes(pixels(row, 0)),
        );
        file.extend(match version {
            3 => [
                [button, 0],
                millis.to_be_bytes(),
                next_x.to_be_bytes(),
                next_y.to_be_bytes(),
            ]
            .concat(),
            _ => [
                &[255][..],
                &(millis - time).to_be_bytes(),
                &[button, 0],
                &(next_x - x).to_be_bytes(),
                &(next_y - y).to_be_bytes(),
            ]
            .concat(),
        });
        (time, x, y) = (millis, next_x, next_y);
    }
    file.push(0);
    file
}

fn files() -> [Vec<u8>; 5] {
    [avf(), rmv(1, &[]), rmv(2, &[]), evf(3), evf(4)]
}

fn replay(file: &[u8]) -> Result<Game, FormatError> {
    read_file(file).and_then(|opened| match opened {
        Opened::Replay(game) => Ok(game),
        Opened::Board(_) => Err(FormatError::Unrecognised),
    })
}

#[test]
fn each_format_gives_the_moves_that_the_mouse_made() {
    for file in files() {
        let game = replay(&file).unwrap();
        let moves: Vec<_> = game
            .moves()
            .iter()
            .map(|step| (step.kind, step.cell.index(), step.at))
            .collect();
        assert_eq!(
            moves,
            [
                (Dig, 4, 0),
                (Flag, 0, 100),
                (Chord, 4, 300),
                (Chord, 5, 1_400),
                (Dig, 7, 1_550)
            ]
        );
        assert_eq!(
            (
                write_grid(game.layout().unwrap()),
                game.phase(),
                game.elapsed()
            ),
            (ROWS.map(String::from).into(), Phase::Won, 1_550)
        );
        assert_eq!(game.promised_start(), Some(game.moves()[0].cell));
    }
}

#[test]
fn flags_can_come_before_the_first_dig() {
    let game = replay(&rmv(2, &[0, 1, 3, 0])).unwrap();
    assert_eq!(
        (
            game.moves()[0].kind,
            game.moves()[0].cell.index(),
            game.phase()
        ),
        (Flag, 3, Phase::Won)
    );
}

#[test]
fn a_replay_that_cannot_be_played_says_why() {
    assert_eq!(replay(&rmv(3, &[])), Err(FormatError::OtherVersion));
    let without_settings = [&evf(2)[..2], &evf(2)[3..]].concat();
    assert_eq!(
        [replay(&evf(2)), replay(&without_settings)],
        [const { Err(FormatError::OtherVersion) }; 2]
    );
    // The flag is on the cell that the winning click digs.
    assert_eq!(replay(&rmv(1, &[0, 1, 3, 1])), Err(FormatError::OtherRules));
    for file in files() {
        for length in 0..file.len() {
            let error = replay(&file[..length]).unwrap_err();
            assert!(
                length < 20 || error == FormatError::CutOff,
                "{error} at {length}"
            );
        }
    }
}

#[test]
fn an_avf_has_to_match_its_own_3bv_and_time() {
    let (whole, events_at) = (avf(), avf().len() - 8 * (EVENTS.len() + 1));
    let mut zeroed = whole.clone();
    zeroed[events_at + 40..events_at + 56].fill(0);
    let missing = [&whole[..events_at + 16], &whole[events_at + 72..]].concat();
    let mut mine_moved = whole.clone();
    mine_moved[13] = 2;
    let with_summary = |summary: &[u8]| [&whole[..26], summary, &whole[33..]].concat();
    for file in [
        zeroed,
        missing,
        mine_moved,
        with_summary(b"B6T9.55"),
        with_summary(b"B7T2.55"),
    ] {
        assert_eq!(replay(&file), Err(FormatError::Inconsistent));
    }
    // Real files have each of these.
    for summary in [b"B6T2,55", b"B6T1.20"] {
        assert_eq!(replay(&with_summary(summary)), replay(&whole));
    }
}

#[test]
fn an_evf_opens_with_either_meaning_of_the_question_mark_bit_and_with_events_that_are_no_moves() {
    let (header, events) = (&evf(3)[..24], &evf(3)[24..]);
    // A flag that is set and taken off again with two clicks, which would leave a question mark if
    // they were on.
    let click = [
        RIGHT_DOWN, 0, 0, 0, 0, 8, 0, 8, RIGHT_UP, 0, 0, 0, 0, 8, 0, 8,
    ];
    for settings in [0, 0x80] {
        let mut file = [header, &click, &click, events].concat();
        file[2] = settings;
        assert_eq!(replay(&file).map(|game| game.phase()), Ok(Phase::Won));
    }

    let plain = evf(4);
    let others = [
        &[111, 0, 0, 0, 0, 0][..],
        &[200, 0, 0x27, 0x10],
        &[9; 8],
        &[201, 0, 0x27, 0x10],
        b"text\0",
    ]
    .concat();
    assert_eq!(
        replay(&[&plain[..43], &others, &plain[43..]].concat()),
        replay(&plain)
    );
}

#[test]
fn a_mode_with_other_rules_is_named() {
    let mode_of_rmv = rmv(2, &[])
        .windows(7)
        .position(|bytes| bytes == [0, 0, 0, 3, 6, 0, 16])
        .unwrap()
        + 2;
    for (mut file, place) in [(evf(3), 9), (evf(4), 9), (rmv(2, &[]), mode_of_rmv)] {
        for (mode, error) in [
            (5, None),
            (2, Some(FormatError::OtherMode)),
            (11, Some(FormatError::OtherMode)),
        ] {
            file[place] = mode;
            assert_eq!(replay(&file).err(), error);
        }
    }
}

#[test]
fn no_altered_file_causes_a_panic_or_an_illegal_game() {
    let rng = &mut crate::support::rng(1);
    let mut accepted = 0;
    for mut file in files().into_iter().cycle().take(50_000) {
        for _ in 0..rng.random_range(1..4) {
            let index = rng.random_range(0..file.len());
            file[index] = [0, 255, rng.random_range(0..16), rng.random()][rng.random_range(0..4)];
        }
        if let Ok(game) = replay(&file) {
            accepted += 1;
            assert_eq!(
                read_game(&write_game(&game), 0).map(|copy| copy.moves().to_vec()),
                Ok(game.moves().to_vec())
            );
        }
    }
    assert!(
        (5_000..45_000).contains(&accepted),
        "{accepted} of the altered files were readable"
    );
}
