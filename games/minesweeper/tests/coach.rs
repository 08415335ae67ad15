use crate::support::{dig, game, play, rng};
use minesweeper::Intent::{Chord, Dig, Mark};
use minesweeper::coach::{Goal, Grade, Lesson, Outcome, Progress, Puzzle, mistakes, practice};
use minesweeper::solver::{Chance, Pattern, Position, Rule, Step, analyse, best_guess, explain, explain_cell};
use minesweeper::{CellId, Face, Game, Mode, Phase, Preset};
use rand::seq::IteratorRandom;

fn cells_that_are(wanted: Chance, position: &Position) -> Vec<CellId> {
    analyse(position).unwrap().chances().filter(|&(_, chance)| chance == wanted).map(|(cell, _)| cell).collect()
}

fn accepted(puzzle: &Puzzle, intent: minesweeper::Intent) -> Vec<CellId> {
    let is_right = |&cell: &CellId| matches!(puzzle.clone().play(intent, cell), Outcome::Right | Outcome::Solved);
    puzzle.size().cells().filter(|&cell| puzzle.board().face(cell) == Face::Covered).filter(is_right).collect()
}

fn assert_takes_exactly_the_provable_moves(puzzle: &Puzzle) {
    let mut mines = cells_that_are(Chance::Mine, &puzzle.position());
    assert!(puzzle.flags().iter().all(|flag| mines.contains(flag)));
    mines.retain(|mine| !puzzle.flags().contains(mine));
    assert_eq!(accepted(puzzle, Mark), mines, "{puzzle:?}");
    let digs = if puzzle.goal() == Goal::Chord { puzzle.answers() } else { accepted(puzzle, Dig) };
    assert_eq!(digs, cells_that_are(Chance::Safe, &puzzle.position()), "{puzzle:?}");
}

fn proof_of(puzzle: &Puzzle, cell: CellId) -> Vec<Step> {
    explain_cell(&puzzle.position(), puzzle.flags(), cell).unwrap().explanation.steps
}

/// Whether any one number, given the mines that fill a number, shows a safe cell.
fn counting_finds_a_safe_cell(position: &Position) -> bool {
    let size = position.size();
    let covered = |cell| size.neighbours(cell).filter(|&other| position.number(other).is_none());
    let is_filled = |cell| position.number(cell) == Some(covered(cell).count() as u8);
    size.cells().any(|cell| {
        let mines = covered(cell).filter(|&other| size.neighbours(other).any(is_filled)).count();
        position.number(cell) == Some(mines as u8) && covered(cell).count() > mines
    })
}

#[test]
fn a_lesson_is_small_and_shows_the_numbers_that_are_written() {
    for lesson in Lesson::ALL {
        let puzzle = lesson.puzzle();
        assert!(puzzle.size().width() <= 7 && puzzle.size().height() <= 5);
        for (cell, symbol) in puzzle.size().cells().zip(lesson.picture().1.concat().chars()) {
            assert_eq!(puzzle.position().number(cell).map(u32::from), symbol.to_digit(10), "{lesson:?}");
        }
        assert_eq!(Lesson::from_key(lesson.key()), Some(lesson));
    }
}

#[test]
fn a_lesson_takes_exactly_the_provable_moves_however_it_is_played() {
    let rng = &mut rng(1);
    for lesson in Lesson::ALL.repeat(10).into_iter().filter(|&lesson| lesson != Lesson::Guessing) {
        let mut puzzle = lesson.puzzle();
        assert!(!puzzle.is_solved());
        while !puzzle.is_solved() {
            assert_takes_exactly_the_provable_moves(&puzzle);
            let before = puzzle.clone();
            let intent = [Dig, Mark, Chord].into_iter().choose(rng).unwrap();
            let outcome = puzzle.play(intent, puzzle.size().cells().choose(rng).unwrap());
            assert_eq!(puzzle == before, matches!(outcome, Outcome::Wrong(_) | Outcome::Ignored));
            assert_eq!(puzzle.is_solved(), outcome == Outcome::Solved);
        }
    }
}

#[test]
fn a_lesson_needs_the_rule_that_it_teaches() {
    for lesson in Lesson::ALL.into_iter().filter(|&lesson| lesson != Lesson::Guessing) {
        let puzzle = lesson.puzzle();
        let teaches = |step: &Step| match lesson {
            Lesson::Counting | Lesson::Chording => matches!(step.rule, Rule::Satisfied(_)),
            Lesson::Flags => matches!(step.rule, Rule::Filled(_)),
            Lesson::OneOne => step.name == Some(Pattern::OneOne) && step.known_mines.is_empty(),
            Lesson::OneTwo => step.name == Some(Pattern::OneTwo),
            Lesson::OneTwoOne => step.name == Some(Pattern::OneTwoOne),
            Lesson::OneTwoTwoOne => step.name == Some(Pattern::OneTwoTwoOne),
            Lesson::Reducing => step.name == Some(Pattern::OneOne) && !step.known_mines.is_empty(),
            Lesson::MineCount | Lesson::Guessing => step.rule == Rule::CountUsedUp { left: 1 },
        };
        for answer in puzzle.answers() {
            assert!(proof_of(&puzzle, answer).iter().any(teaches), "{lesson:?}");
        }
        let is_basic = matches!(lesson, Lesson::Counting | Lesson::Flags | Lesson::Chording);
        assert_eq!(counting_finds_a_safe_cell(&puzzle.position()), is_basic, "{lesson:?}");
    }
}

#[test]
fn the_guessing_lesson_takes_only_the_safest_cells() {
    let puzzle = Lesson::Guessing.puzzle();
    let analysis = analyse(&puzzle.position()).unwrap();
    let mut covered = analysis.chances().filter(|&(_, chance)| chance != Chance::Open);
    assert!(covered.all(|(_, chance)| matches!(chance, Chance::Unsure(_))));
    let safest = analysis.chances().filter(|(_, chance)| (0.01..0.2).contains(&chance.probability()));
    assert_eq!(accepted(&puzzle, Dig), safest.map(|(cell, _)| cell).collect::<Vec<_>>());
    assert!(puzzle.answers().contains(&best_guess(&puzzle.position(), &analysis).unwrap()));
}

#[test]
fn the_chording_lesson_is_solved_only_by_a_chord() {
    let mut puzzle = Lesson::Chording.puzzle();
    assert_eq!(puzzle.play(Dig, puzzle.answers()[0]), Outcome::Wrong(puzzle.answers()[0]));
    assert_eq!(puzzle.play(Dig, Preset::Expert.config().size().nearest(29, 15)), Outcome::Ignored);
    assert_eq!(puzzle.play(Dig, puzzle.size().nearest(3, 1)), Outcome::Solved);
}

#[test]
fn practice_is_as_hard_as_its_grade() {
    for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| (0..15).map(move |seed| (grade, seed))) {
        let puzzle = practice(grade, seed).unwrap();
        assert_eq!(puzzle.goal(), Goal::DigOne);
        assert_takes_exactly_the_provable_moves(&puzzle);
        assert_eq!(counting_finds_a_safe_cell(&puzzle.position()), grade == Grade::Counting);
        let steps = explain(&puzzle.position(), &[]).unwrap().steps;
        let is_advanced = |step: &Step| step.uses_total() || matches!(step.rule, Rule::Contradiction { .. });
        assert_eq!(steps.iter().any(is_advanced), grade == Grade::Advanced);
        assert!(grade != Grade::Overlap || steps.len() == 1);
        assert!(grade != Grade::Combined || steps.len() > 1);
    }
}

/// Digs beside numbers at random until it loses.
fn careless_game(seed: u64) -> Game {
    let rng = &mut rng(seed);
    let size = Preset::Expert.config().size();
    let mut game = dig(&Game::new(Preset::Expert.config(), Mode::Classic, seed), size.nearest(15, 8));
    while game.phase() == Phase::Playing {
        let is_open = |cell| matches!(game.board().face(cell), Face::Open(_));
        let beside_numbers = size.cells().filter(|&cell| !is_open(cell) && size.neighbours(cell).any(is_open));
        game = dig(&game, beside_numbers.choose(rng).unwrap());
    }
    game
}

#[test]
fn mistakes_come_back_as_puzzles_and_most_are_small() {
    let puzzles: Vec<_> = (0..30).flat_map(|seed| mistakes(&careless_game(seed))).collect();
    let small: Vec<_> = puzzles.iter().filter(|(_, puzzle)| puzzle.size().area() <= 100).collect();
    assert!(puzzles.len() > 20 && 10 * small.len() > 7 * puzzles.len(), "{} of {}", small.len(), puzzles.len());
    assert!(puzzles.iter().all(|(_, puzzle)| !puzzle.is_solved()));
    small.iter().for_each(|(_, puzzle)| assert_takes_exactly_the_provable_moves(puzzle));
}

#[test]
fn only_a_provable_mine_or_a_needless_guess_is_a_mistake() {
    let goals = |grid, clicks: &[_]| {
        let found = mistakes(&play(&game(grid), clicks));
        found.iter().map(|(number, puzzle)| (*number, puzzle.goal())).collect::<Vec<_>>()
    };
    assert_eq!(goals("*...", &[(Dig, 1, 0), (Dig, 0, 0)]), [(2, Goal::DigOne)]);
    assert_eq!(goals(".**.", &[(Dig, 0, 0), (Dig, 1, 0)]), [(2, Goal::FlagAll)]);
    assert_eq!(goals("*./..", &[(Dig, 1, 1), (Dig, 0, 0)]), []);
}

#[test]
fn the_grade_rises_with_success_and_eases_after_failures() {
    let mut progress = Progress::default();
    let mut after = |is_success, times| {
        (0..times).for_each(|_| progress.record_practice(is_success));
        progress.grade()
    };
    assert_eq!([after(false, 5), after(true, 2), after(true, 1)], [Grade::Counting, Grade::Counting, Grade::Overlap]);
    assert_eq!(
        [after(true, 300), after(false, 2), after(false, 1)],
        [Grade::Advanced, Grade::Advanced, Grade::Combined]
    );
}

#[test]
fn merging_keeps_both_sides_and_only_once() {
    let (mut here, mut backup) = (Progress::default(), Progress::default());
    here.finish(Lesson::Counting);
    here.solve_mistake(9);
    backup.finish(Lesson::Flags);
    backup.solve_mistake(4);
    (0..3).for_each(|_| backup.record_practice(true));

    let mut merged = here.clone();
    merged.merge(&backup);
    merged.merge(&backup);
    assert_eq!(merged.to_string(), "3 3 3 9 4");
    assert_eq!(Progress::parse("3 3 3 9 4").as_ref(), Some(&merged));
    assert_eq!(["3 3", "3 300 3", "3 3 3 x"].map(Progress::parse), [None, None, None]);
    assert_eq!((merged.next_lesson(), merged.grade()), (Some(Lesson::Chording), Grade::Overlap));
    assert_eq!([4, 5, 9].map(|id| merged.is_mistake_solved(id)), [true, false, true]);
}
