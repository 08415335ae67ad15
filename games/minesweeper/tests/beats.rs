use language::Language;
use minesweeper::coach::{Beat, Goal, Lesson, Mark, Response, Topic, explain, explain_puzzle};
use minesweeper::solver::{Chance, Position, PositionError, Rule, analyse, prove_next_move};
use minesweeper::{CellId, Config, Face, Intent};

use crate::support::{position, positions_with_a_safe_cell, rng, scattered};

const HINT: Topic = Topic::NextMove { near: None };

fn english(beats: &[Beat]) -> Vec<&str> {
    beats
        .iter()
        .map(|beat| beat.words.text(Language::English))
        .collect()
}

fn marked(beat: &Beat, wanted: Mark) -> Vec<CellId> {
    beat.marks
        .iter()
        .filter(|&&(_, mark)| mark == wanted)
        .map(|&(cell, _)| cell)
        .collect()
}

/// It is short, names no colour or shape, and marks each number that it speaks of with all that
/// number's cells.
fn check(position: &Position, beat: &Beat) {
    let aside = beat
        .aside
        .as_ref()
        .map_or("", |aside| aside.text(Language::English));
    let text = format!("{} {aside}", beat.words.text(Language::English));
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.trim_matches(['.', ',', ':']))
        .collect();
    assert!(words.len() <= 16, "{text}");
    for word in [
        "ringed", "boxed", "striped", "dashed", "outlined", "green", "red", "yellow",
    ] {
        assert!(!words.contains(&word), "{text}");
    }
    let numbers = marked(beat, Mark::Number);
    for language in Language::ALL {
        for tile in beat.words.text(language).split('[').skip(1) {
            let shows = tile[..1].parse().ok();
            assert!(
                numbers.len() == 1 && position.number(numbers[0]) == shows,
                "{beat:?}"
            );
        }
    }
    let rests_on = numbers
        .iter()
        .flat_map(|&number| position.covered_around(number));
    for cell in rests_on.chain(beat.groups.iter().flat_map(|group| group.cells.clone())) {
        let mark = beat.mark(cell);
        assert!(
            mark.is_some_and(|mark| !matches!(mark, Mark::EarlierMine | Mark::EarlierSafe)),
            "{beat:?}"
        );
    }
    let analysis = analyse(position).unwrap();
    for &(cell, mark) in &beat.marks {
        match mark {
            Mark::Safe | Mark::KnownSafe | Mark::EarlierSafe => {
                assert_eq!(analysis.chance(cell), Chance::Safe)
            }
            Mark::Mine | Mark::KnownMine | Mark::EarlierMine => {
                assert_eq!(analysis.chance(cell), Chance::Mine)
            }
            _ => {}
        }
    }
}

#[test]
fn in_play_every_beat_is_short_and_marks_all_that_it_rests_on() {
    for (position, near) in positions_with_a_safe_cell() {
        let beats = explain(&position, &[], Topic::NextMove { near }).unwrap();
        beats.iter().for_each(|beat| check(&position, beat));
        let last = beats.last().unwrap();
        assert_eq!(last.mark(last.subject().unwrap()), Some(Mark::Safe));

        let steps = prove_next_move(&position, &analyse(&position).unwrap(), &[], near);
        let is_marked =
            |cell: &CellId, mark| beats.iter().any(|beat| beat.mark(*cell) == Some(mark));
        for step in &steps {
            assert!(
                step.numbers
                    .iter()
                    .all(|cell| is_marked(cell, Mark::Number)),
                "{steps:?}"
            );
            assert!(
                step.known_mines
                    .iter()
                    .all(|cell| is_marked(cell, Mark::KnownMine)),
                "{steps:?}"
            );
            assert!(
                step.mines.iter().all(|cell| is_marked(cell, Mark::Mine)),
                "{steps:?}"
            );
        }
        let length = |step: &minesweeper::solver::Step| match step.rule {
            Rule::Satisfied(_) | Rule::Filled(_) => Some(1),
            Rule::Overlap { .. } if step.safe.is_empty() || step.mines.is_empty() => Some(2),
            _ => None,
        };
        assert!(
            steps
                .iter()
                .map(length)
                .sum::<Option<usize>>()
                .is_none_or(|length| length == beats.len())
        );
    }
}

#[test]
fn so_is_every_beat_about_a_dig_or_a_pause() {
    let rng = &mut rng(3);
    for mines in (3..12).cycle().take(150) {
        let (layout, position) = scattered(Config::new(6, 5, mines).unwrap(), 3, rng);
        let flags: Vec<CellId> = layout.mines().take(mines % 3).collect();
        let digs = position
            .size()
            .cells()
            .filter(|&cell| position.number(cell).is_none())
            .map(Topic::Dig);
        for about in digs.chain([Topic::Pause {
            seconds: 12,
            is_longest: true,
            near: None,
        }]) {
            let beats = explain(&position, &flags, about).unwrap();
            assert!(!beats.is_empty());
            beats.iter().for_each(|beat| check(&position, beat));
        }
    }
}

#[test]
fn an_overlap_takes_two_beats_and_gives_its_name() {
    let beats = explain(&position("...../11111", 2), &[], HINT).unwrap();
    let expected = [
        "This [1] needs one mine, somewhere in these two cells.",
        "That fills this [1], so its other cell is safe.",
    ];
    assert_eq!(english(&beats), expected);
    assert_eq!(
        beats[1].aside.as_ref().unwrap().text(Language::English),
        "Known as 1-1."
    );
    assert_eq!(
        (beats[0].groups[0].cells.len(), &beats[0].groups),
        (2, &beats[1].groups)
    );
}

#[test]
fn a_mine_count_first_shows_the_mines_that_the_counter_does_not() {
    let beats = explain(&position("1...1..", 2), &[], HINT).unwrap();
    let expected = [
        "This [1] touches only one covered cell, so that is a mine.",
        "Of the 2 mines, 1 is known. That leaves 1.",
        "This [1] needs one mine, in these cells.",
        "No mine is left for these cells, so they are safe.",
    ];
    assert_eq!(
        (english(&beats), marked(&beats[1], Mark::KnownMine).len()),
        (expected.to_vec(), 1)
    );
}

#[test]
fn a_wrong_flag_is_called_wrong_and_is_the_reason_for_a_fatal_chord() {
    let position = position("...../11111", 2);
    let [mine, wrong_flag, number] =
        [(0, 0), (2, 0), (1, 1)].map(|(column, row)| position.size().nearest(column, row));
    let hint = explain(&position, &[wrong_flag], HINT).unwrap();
    assert_eq!(
        english(&hint)[1],
        "That fills this [1], so this flag is wrong."
    );
    let reason = explain(
        &position,
        &[wrong_flag],
        Topic::Chord {
            number,
            wrong_flag,
            mine,
        },
    )
    .unwrap();
    assert_eq!(
        english(&reason)[0],
        "This flag was wrong, so pressing the [1] opened a mine."
    );
    assert_eq!(
        (reason[0].mark(wrong_flag), &reason[1..]),
        (Some(Mark::WrongFlag), &hint[..])
    );
}

#[test]
fn a_fatal_dig_is_a_provable_mine_a_needless_guess_or_a_forced_one() {
    for (rows, mines, column, start, length) in [
        ("1...", 2, 1, "This [1] touches only one covered cell", 1),
        (
            "1.1.1..",
            2,
            5,
            "The numbers showed that this was a mine",
            4,
        ),
        (
            ".1..",
            1,
            0,
            "This was a guess, but another cell was surely safe",
            4,
        ),
        (
            ".1.",
            1,
            0,
            "No cell was surely safe, and these two were equally risky",
            1,
        ),
        (
            ".1.",
            1,
            2,
            "No cell was surely safe, and these two were equally risky",
            1,
        ),
        (
            "1../.../..2",
            3,
            2,
            "No cell was surely safe, but another guess was less risky",
            1,
        ),
    ] {
        let position = position(rows, mines);
        let beats = explain(
            &position,
            &[],
            Topic::Dig(position.size().nearest(column, 0)),
        )
        .unwrap();
        assert!(
            english(&beats)[0].starts_with(start) && beats.len() == length,
            "{:?}",
            english(&beats)
        );
    }
    let position = position(".1.", 1);
    assert_eq!(
        explain(&position, &[], Topic::Dig(position.size().nearest(1, 0))),
        Err(PositionError::NotCovered)
    );
}

#[test]
fn a_pause_shows_what_could_have_been_played_or_that_there_was_only_a_guess() {
    let first_beat = |rows, mines, is_longest| {
        explain(
            &position(rows, mines),
            &[],
            Topic::Pause {
                seconds: 9,
                is_longest,
                near: None,
            },
        )
        .unwrap()
        .remove(0)
    };
    let beats = [first_beat(".1...", 1, true), first_beat(".1.", 1, false)];
    assert_eq!(
        english(&beats),
        [
            "The longest pause: 9 s. These cells were safe.",
            "A pause of 9 s. There was only a guess."
        ]
    );
    assert_eq!(marked(&beats[0], Mark::Safe).len(), 2);
}

#[test]
fn every_lesson_is_solved_by_following_its_hints_and_calls_every_wrong_move_wrong() {
    for exercise in Lesson::ALL.into_iter().flat_map(Lesson::exercises) {
        let (mut puzzle, position) = (exercise.puzzle.clone(), exercise.puzzle.position());
        exercise
            .prompt
            .iter()
            .chain([&exercise.praise])
            .for_each(|beat| check(&position, beat));
        for cell in puzzle
            .size()
            .cells()
            .filter(|&cell| puzzle.board().face(cell) == Face::Covered)
        {
            for intent in [Intent::Dig, Intent::Mark] {
                if let Response::Wrong(slip) = puzzle.clone().play(intent, cell) {
                    let beats = explain_puzzle(&puzzle, Some(slip)).unwrap();
                    assert!(
                        beats.len() > 1 && english(&beats)[0].starts_with("Wrong: "),
                        "{beats:?}"
                    );
                    beats.iter().for_each(|beat| check(&position, beat));
                }
            }
        }
        while !puzzle.is_solved() {
            let last = explain_puzzle(&puzzle, None).unwrap().pop().unwrap();
            let outcome = match puzzle.goal() {
                Goal::Point | Goal::Flag | Goal::FlagAll => {
                    puzzle.play(Intent::Mark, marked(&last, Mark::Mine)[0])
                }
                Goal::Dig | Goal::Chord | Goal::Guess => {
                    puzzle.play(Intent::Dig, last.subject().unwrap())
                }
            };
            assert!(
                matches!(outcome, Response::Right | Response::Solved),
                "{exercise:?}"
            );
        }
    }
}
