use crate::support::{apply, game, json_lines, play, rows};
use minesweeper::Intent::{Chord, Dig, Mark};
use minesweeper::formats::{read_game, read_grid};
use minesweeper::records::{Category, Outcome, Record, RecordsError, Standing, read_file, write_file};
use minesweeper::{Action, Clicks, Game, Mode, Phase, Preset, Stats};

const BEGINNER: Category = Category { preset: Preset::Beginner, no_guess: false };

fn won(start: Game) -> Game {
    start
        .config()
        .size()
        .cells()
        .fold(start, |game, cell| apply(&game, Action::OpenCell { cell, now: 10 * cell.index() as u64 }))
}

fn record(outcome: Outcome, millis: u32) -> Record {
    Record { finished_at: 1, category: BEGINNER, outcome, millis, bbbv: 9, replay: None }
}

#[test]
fn difficulty_matches_the_reference_boards() {
    for case in json_lines(include_str!("data/bbbv.jsonl")) {
        let difficulty = read_grid(rows(&case)).unwrap().difficulty();
        assert_eq!(case["bbbv"], difficulty.bbbv);
        assert_eq!(case["openings"], difficulty.openings);
    }
}

#[test]
fn a_loss_is_rated_by_the_part_solved_and_every_click_counts() {
    let lost = play(&game("..*.*.."), &[(Dig, 0, 0), (Chord, 1, 0), (Mark, 2, 0), (Dig, 4, 0)]);
    let stats = lost.stats().unwrap();
    assert_eq!(stats, Stats { millis: 2_000, bbbv: 3, solved: 1, clicks: 4 });
    assert_eq!((stats.speed_in_hundredths(), stats.efficiency()), (Some(50), Some(25)));
}

#[test]
fn only_a_fresh_unassisted_win_sets_a_time() {
    let fresh = Game::new(Preset::Beginner.config(), Mode::Classic, 3);
    let outcome = |game: &Game| Record::of(game, 0).map(|record| record.outcome);
    assert_eq!(outcome(&fresh), None);
    assert_eq!(outcome(&won(fresh.clone())), Some(Outcome::Won));
    assert_eq!(outcome(&won(apply(&fresh, Action::MarkAssisted))), Some(Outcome::WonAssisted));
    assert_eq!(outcome(&won(won(fresh).retry().unwrap())), None);
}

#[test]
fn a_standing_counts_streaks_and_keeps_the_ten_best() {
    let mut records: Vec<_> = (1..=12).rev().map(|millis| record(Outcome::Won, millis)).collect();
    records.extend([record(Outcome::Lost, 0), record(Outcome::Won, 50), record(Outcome::WonAssisted, 0)]);
    records.push(Record { category: Category { no_guess: true, ..BEGINNER }, ..record(Outcome::Won, 0) });

    let standing = Standing::new(&records, BEGINNER);
    assert_eq!((standing.played, standing.won, standing.streak, standing.longest_streak), (15, 14, 1, 12));
    assert!(standing.best.iter().map(|best| best.millis).eq(1..=10));
}

#[test]
fn a_records_file_round_trips_with_its_replays() {
    let game = won(Game::new(Preset::Expert.config(), Mode::Classic, 3));
    let records = vec![Record::of(&game, 1_700_000_000_000).unwrap(), record(Outcome::Lost, 5)];
    let text = write_file(&records);
    assert_eq!(read_file(text.as_bytes()).as_ref(), Ok(&records));
    assert_eq!(
        read_file(format!("\u{feff}Mine\r\n\r\n{}", text.replace('\n', " \r\n")).as_bytes()).as_ref(),
        Ok(&records)
    );
    assert_eq!(read_game(records[0].replay.as_ref().unwrap(), 3).unwrap().moves(), game.moves());
}

#[test]
fn a_bad_records_file_names_the_cause() {
    let read = |text: &str| read_file(text.as_bytes()).unwrap_err();
    let good = write_file(&[record(Outcome::Won, 5)]);
    assert_eq!(read("hello"), RecordsError::NotRecords);
    assert_eq!(read(&good.replace("version 1", "version 2")), RecordsError::NewerVersion);
    assert_eq!(read(&format!("{good}\n1 expert classic won")), RecordsError::BadLine(4));
    assert_eq!(read(&format!("{} 1.AAAA", good.trim())), RecordsError::BadLine(2));
    assert_eq!(read(&" ".repeat(5 << 20)), RecordsError::TooLarge);
}

#[test]
fn clicks_are_counted_by_kind_and_a_win_without_marks_is_known() {
    let board = game("*../..*");
    let flagged = play(&board, &[(Dig, 0, 1), (Dig, 0, 1), (Mark, 0, 0), (Dig, 0, 1), (Dig, 2, 0)]);
    assert_eq!(flagged.clicks(), Clicks { left: 2, right: 1, chord: 1, wasted: 1 });
    assert_eq!((flagged.phase(), flagged.is_no_flag_win()), (Phase::Won, false));

    let digs = [(Dig, 0, 1), (Dig, 1, 0), (Dig, 1, 1), (Dig, 2, 0)];
    assert!(play(&board, &digs).is_no_flag_win());
    assert!(!play(&board, &digs[..3]).is_no_flag_win());
}

#[test]
fn a_lost_game_is_estimated_at_its_own_speed() {
    let estimate = |millis, solved| Stats { millis, bbbv: 120, solved, clicks: 0 }.estimated_millis();
    assert_eq!([estimate(20_000, 30), estimate(20_000, 0), estimate(0, 1)], [Some(80_000), None, None]);
}
