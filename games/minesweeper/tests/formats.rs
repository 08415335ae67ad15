use crate::support::{apply, random_cell, random_config, random_play, rng};
use minesweeper::formats::*;
use minesweeper::{Action, ConfigError, Game, Intent, Layout, Mode, Preset};
use rand::RngExt;

const GRID: &str = "*...\n....\n...*\n";

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What of a game is meant to be saved: not its seed, its last report or a running clock.
fn essence(game: &Game) -> impl PartialEq + std::fmt::Debug {
    (
        game.board(),
        game.moves(),
        game.stats(),
        game.mode(),
        game.had_help(),
        game.is_paused(),
        game.starting_cell(),
    )
}

#[test]
fn mbf_is_read_as_other_programs_write_it() {
    assert_eq!(
        write_grid(&read_mbf_hex("0403000200000302").unwrap()),
        ["*...", "....", "...*"]
    );
}

#[test]
fn every_board_format_round_trips() {
    let rng = &mut rng(1);
    for longest_side in [3, 12, 100].repeat(150) {
        let config = random_config(rng, longest_side);
        let layout = Layout::random(config, random_cell(rng, config), rng);
        let mbf = write_mbf(&layout);
        for bytes in [
            hex(&mbf).into_bytes(),
            write_grid(&layout).join("\n").into_bytes(),
            mbf,
        ] {
            assert_eq!(read_file(&bytes), Ok(Opened::Board(layout.clone())));
        }
    }
}

#[test]
fn every_game_round_trips() {
    for seed in 0..300 {
        let game = random_play(seed).pop().unwrap();
        let paused = apply(
            &apply(&game, Action::MarkAssisted),
            Action::Pause { now: 1 << 30 },
        );
        for game in [game.retry(), Some(paused), Some(game)].iter().flatten() {
            let Ok(Opened::Replay(copy)) = read_file(write_replay_file(game).as_bytes()) else {
                panic!("seed {seed} is unreadable");
            };
            assert_eq!(essence(&copy), essence(game));
        }
    }
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let expected = read_file(GRID.as_bytes());
    for clean in [GRID, "04 03 00 02\n00 00 03 02\n"] {
        for text in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n"),
            format!("\u{feff}{clean}"),
            format!("My best board, 4x3.\n\n{clean}"),
            format!("지뢰찾기\n{clean}"),
            format!("2026-12\n{clean}"),
        ] {
            let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
            assert_eq!(read_file(text.as_bytes()), expected, "{text:?}");
            assert_eq!(
                read_file(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
                expected
            );
            assert_eq!(
                read_file(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
                expected
            );
        }
    }
    assert_eq!(read_mbf_hex("0A0B00010909"), read_mbf_hex("0a0b00010909"));
}

#[test]
fn ascii_in_utf16_needs_no_byte_order_mark() {
    let text = format!("A title\n{GRID}").replace('\n', "\r\n");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(decode_text(&bytes), format!("A title\n{GRID}"));
        assert_eq!(read_file(&bytes), read_file(GRID.as_bytes()));
    }
}

#[test]
fn a_broken_mbf_that_looks_like_white_space_is_still_mbf() {
    assert_eq!(read_file(&[9, 9, 0, 10]), Err(FormatError::CutOff));
    assert_eq!(read_file(&[32, 32, 0, 99, 0, 10]), Err(FormatError::CutOff));
}

#[test]
fn a_bad_board_names_the_cause() {
    for (text, cause) in [
        (" \n", FormatError::Empty),
        ("hello there", FormatError::Unrecognised),
        ("04030002000003", FormatError::CutOff),
        ("0403000200000302ff", FormatError::TooLong),
        ("04030002000003z2", FormatError::NotHex('z')),
        (
            "0403000200000402",
            FormatError::MineOutside { column: 5, row: 3 },
        ),
        (
            "0403000201010101",
            FormatError::MineTwice { column: 2, row: 2 },
        ),
        ("650300010000", FormatError::Config(ConfigError::Width)),
        (
            "...\n...",
            FormatError::Config(ConfigError::Mines { most: 5 }),
        ),
        ("Title\n*...\n...", FormatError::UnevenRow { line: 3 }),
        (
            "*.x.\n...*\n....",
            FormatError::NotACell {
                line: 1,
                found: 'x',
            },
        ),
        (
            &"*.\n".repeat(101),
            FormatError::Config(ConfigError::Height),
        ),
        (&".".repeat(MAX_FILE_BYTES + 1), FormatError::TooLarge),
    ] {
        assert_eq!(read_file(text.as_bytes()), Err(cause));
    }
    assert_eq!(read_file(&[4, 3, 0, 2, 0, 0]), Err(FormatError::CutOff));
    assert_eq!(
        read_file(&[101, 3, 0, 1, 0, 0]),
        Err(FormatError::Config(ConfigError::Width))
    );
    assert_eq!(
        read_file(b"\x89PNG\r\n\x1a\n\0\0"),
        Err(FormatError::Unrecognised)
    );
}

#[test]
fn errors_explain_themselves() {
    let message = |error: &dyn std::error::Error| error.to_string();
    assert_eq!(
        message(&FormatError::TooLarge),
        "the input is larger than 4 MB"
    );
    assert_eq!(
        message(&FormatError::MineTwice { column: 2, row: 3 }),
        "the mine at row 3, column 2 is listed twice"
    );
    assert_eq!(
        message(&FormatError::Config(ConfigError::Width)),
        "the width must be from 1 to 100"
    );
}

#[test]
fn a_cut_off_or_edited_game_is_refused() {
    let text = write_game(&random_play(5).pop().unwrap());
    for index in 0..text.len() {
        let mut edited = text.clone();
        edited.replace_range(
            index..=index,
            if &text[index..=index] == "A" {
                "B"
            } else {
                "A"
            },
        );
        assert_eq!(read_game(&edited, 0), Err(FormatError::Damaged));
        assert_eq!(read_game(&text[..index], 0), Err(FormatError::Damaged));
    }
    assert_eq!(
        read_game(&text.replacen('1', "2", 1), 0),
        Err(FormatError::NewerVersion)
    );
}

/// Random clicks that never hit a mine, until the game is won or has 600 moves.
fn slow_expert_game(seed: u64) -> Game {
    let rng = &mut rng(seed);
    let config = Preset::Expert.config();
    let mut game = Game::new(config, Mode::Classic, seed);
    let mut now = 0;
    while game.moves().len() < 600 && !game.phase().is_over() {
        let cell = random_cell(rng, config);
        let intent = if game.code(cell).unwrap().is_mine() {
            Intent::Mark
        } else {
            Intent::Dig
        };
        let action = game.action_for(intent, cell, true, now).unwrap();
        if action != Action::WasteClick {
            game = apply(&game, action);
            now += rng.random_range(100..5_000);
        }
    }
    game
}

#[test]
fn a_slow_expert_game_of_600_moves_fits_a_link() {
    let game = (0..50)
        .map(slow_expert_game)
        .max_by_key(|game| game.moves().len())
        .unwrap();
    assert_eq!(game.moves().len(), 600);
    assert!(
        write_game(&game).len() > 1_800,
        "the game is too short to need rounding"
    );

    let copy = read_game(&write_game_within(&game, 1_800).unwrap(), 0).unwrap();
    assert_eq!(
        (copy.board(), copy.elapsed()),
        (game.board(), game.elapsed())
    );
    assert!(
        copy.moves()
            .iter()
            .zip(game.moves())
            .all(|(copy, original)| original.at - copy.at < 512)
    );
    assert_eq!(write_game_within(&game, 500), None);
}

#[test]
fn no_bytes_make_a_reader_panic() {
    let rng = &mut rng(1);
    let replay = write_replay_file(&random_play(5).pop().unwrap());
    let listed = "Game World minesweeper records, version 1\n1 expert classic won 5 9\n";
    let samples = [
        GRID.as_bytes(),
        b"0403000200000302",
        &[4, 3, 0, 2, 0, 0, 3, 2],
        replay.as_bytes(),
        listed.as_bytes(),
    ];
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(50_000) {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = (start + rng.random_range(0..3)).min(bytes.len());
            let noise: Vec<u8> = (0..rng.random_range(0..3)).map(|_| rng.random()).collect();
            bytes.splice(start..end, noise);
        }
        accepted += usize::from(read_file(&bytes).is_ok());
    }
    assert!(
        (100..25_000).contains(&accepted),
        "{accepted} of the mutations were readable"
    );
}
