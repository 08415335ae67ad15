use crate::support::{dig, game, play, rng};
use minesweeper::Intent::{Dig, Mark};
use minesweeper::coach::{
    Exercise, Goal, Grade, Lesson, Progress, Puzzle, Response, mistakes, practice,
};
use minesweeper::formats::write_game;
use minesweeper::solver::{
    Chance, Pattern, Position, Rule, Step, analyse, best_guess, prove, prove_next_move,
};
use minesweeper::{CellId, Face, Game, Mode, Phase, Preset, Replay};
use rand::seq::IteratorRandom;

fn cells_that_are(wanted: Chance, position: &Position) -> Vec<CellId> {
    analyse(position)
        .unwrap()
        .chances()
        .filter(|&(_, chance)| chance == wanted)
        .map(|(cell, _)| cell)
        .collect()
}

fn accepted(puzzle: &Puzzle, intent: minesweeper::Intent) -> Vec<CellId> {
    let is_right = |&cell: &CellId| {
        matches!(
            puzzle.clone().play(intent, cell),
            Response::Right | Response::Solved | Response::NotAsked
        )
    };
    puzzle
        .size()
        .cells()
        .filter(|&cell| puzzle.board().face(cell) == Face::Covered)
        .filter(is_right)
        .collect()
}

fn assert_takes_exactly_the_provable_moves(puzzle: &Puzzle) {
    let mut mines = cells_that_are(Chance::Mine, &puzzle.position());
    assert!(puzzle.flags().iter().all(|flag| mines.contains(flag)));
    mines.retain(|mine| !puzzle.flags().contains(mine));
    assert_eq!(accepted(puzzle, Mark), mines, "{puzzle:?}");
    assert_eq!(
        accepted(puzzle, Dig),
        cells_that_are(Chance::Safe, &puzzle.position()),
        "{puzzle:?}"
    );
}

fn proof_of(puzzle: &Puzzle, cell: CellId) -> Vec<Step> {
    prove(
        &puzzle.position(),
        &analyse(&puzzle.position()).unwrap(),
        puzzle.flags(),
        &[cell],
        None,
    )
}

/// Whether any one number, given the mines that fill a number, shows a safe cell.
fn counting_finds_a_safe_cell(position: &Position) -> bool {
    let size = position.size();
    let covered = |cell| {
        size.neighbours(cell)
            .filter(|&other| position.number(other).is_none())
    };
    let is_filled = |cell| position.number(cell) == Some(covered(cell).count() as u8);
    size.cells().any(|cell| {
        let mines = covered(cell)
            .filter(|&other| size.neighbours(other).any(is_filled))
            .count();
        position.number(cell) == Some(mines as u8) && covered(cell).count() > mines
    })
}

fn first_puzzle(lesson: Lesson) -> Puzzle {
    lesson.exercises().remove(0).puzzle
}

#[test]
fn a_lesson_looks_like_a_real_board_and_takes_exactly_the_provable_moves() {
    for lesson in Lesson::ALL {
        assert_eq!(Lesson::from_key(lesson.key()), Some(lesson));
        for Exercise { puzzle, .. } in lesson.exercises() {
            let position = puzzle.position();
            let mut zeros = puzzle
                .size()
                .cells()
                .filter(|&cell| position.number(cell) == Some(0));
            assert!(
                zeros.all(|cell| position.covered_around(cell).next().is_none()),
                "{lesson:?}"
            );
            assert!(!puzzle.answers().is_empty(), "{lesson:?}");
            if !matches!(puzzle.goal(), Goal::Point | Goal::Guess) {
                assert_takes_exactly_the_provable_moves(&puzzle);
            }
        }
    }
}

#[test]
fn a_lesson_needs_the_rule_that_it_teaches() {
    for lesson in Lesson::ALL
        .into_iter()
        .filter(|&lesson| lesson != Lesson::Guessing)
    {
        let puzzle = lesson.exercises().pop().unwrap().puzzle;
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
        assert_eq!(
            counting_finds_a_safe_cell(&puzzle.position()),
            is_basic,
            "{lesson:?}"
        );
    }
}

#[test]
fn the_guessing_lesson_takes_only_the_safest_cells() {
    let puzzle = first_puzzle(Lesson::Guessing);
    let analysis = analyse(&puzzle.position()).unwrap();
    let mut covered = analysis
        .chances()
        .filter(|&(_, chance)| chance != Chance::Open);
    assert!(covered.all(|(_, chance)| matches!(chance, Chance::Unsure(_))));
    let safest = analysis
        .chances()
        .filter(|(_, chance)| (0.01..0.2).contains(&chance.probability()));
    assert_eq!(
        accepted(&puzzle, Dig),
        safest.map(|(cell, _)| cell).collect::<Vec<_>>()
    );
    assert!(
        puzzle
            .answers()
            .contains(&best_guess(&puzzle.position(), &analysis).unwrap())
    );
}

#[test]
fn the_right_cell_with_the_wrong_kind_of_press_is_not_called_wrong() {
    let mut flags = first_puzzle(Lesson::Flags);
    assert_eq!(flags.play(Dig, flags.answers()[0]), Response::NeedsFlag);
    let mut chording = first_puzzle(Lesson::Chording);
    assert_eq!(
        chording.play(Dig, chording.answers()[0]),
        Response::NotAsked
    );
    assert_eq!(
        chording.play(Dig, Preset::Expert.config().size().nearest(29, 15)),
        Response::Ignored
    );
    assert_eq!(
        chording.play(Dig, chording.size().nearest(3, 1)),
        Response::Solved
    );
}

#[test]
fn practice_is_as_hard_as_its_grade() {
    for (grade, seed) in Grade::ALL
        .into_iter()
        .flat_map(|grade| (0..15).map(move |seed| (grade, seed)))
    {
        let puzzle = practice(grade, seed).unwrap();
        assert_eq!(puzzle.goal(), Goal::Dig);
        assert_takes_exactly_the_provable_moves(&puzzle);
        assert_eq!(
            counting_finds_a_safe_cell(&puzzle.position()),
            grade == Grade::Counting
        );
        let steps = prove_next_move(
            &puzzle.position(),
            &analyse(&puzzle.position()).unwrap(),
            &[],
            None,
        );
        let is_advanced =
            |step: &Step| step.uses_total() || matches!(step.rule, Rule::Contradiction { .. });
        assert_eq!(steps.iter().any(is_advanced), grade == Grade::Advanced);
        assert!(grade != Grade::Overlap || steps.len() == 1);
        assert!(grade != Grade::Combined || steps.len() > 1);
    }
}

/// Digs beside numbers at random until it loses.
fn careless_game(seed: u64) -> Game {
    let rng = &mut rng(seed);
    let size = Preset::Expert.config().size();
    let mut game = dig(
        &Game::new(Preset::Expert.config(), Mode::Classic, seed),
        size.nearest(15, 8),
    );
    while game.phase() == Phase::Playing {
        let is_open = |cell| matches!(game.board().face(cell), Face::Open(_));
        let beside_numbers = size
            .cells()
            .filter(|&cell| !is_open(cell) && size.neighbours(cell).any(is_open));
        game = dig(&game, beside_numbers.choose(rng).unwrap());
    }
    game
}

#[test]
fn mistakes_come_back_as_puzzles_and_most_are_small() {
    let puzzles: Vec<_> = (0..30)
        .flat_map(|seed| mistakes(&careless_game(seed)))
        .collect();
    let small: Vec<_> = puzzles
        .iter()
        .filter(|mistake| mistake.puzzle.size().area() <= 100)
        .collect();
    assert!(
        puzzles.len() > 20 && 10 * small.len() > 7 * puzzles.len(),
        "{} of {}",
        small.len(),
        puzzles.len()
    );
    assert!(
        puzzles
            .iter()
            .all(|mistake| !mistake.puzzle.answers().is_empty())
    );
    small
        .iter()
        .for_each(|mistake| assert_takes_exactly_the_provable_moves(&mistake.puzzle));
}

#[test]
fn only_a_provable_mine_or_a_needless_guess_is_a_mistake() {
    let goals = |grid, clicks: &[_]| {
        let found = mistakes(&play(&game(grid), clicks));
        found
            .iter()
            .map(|mistake| (mistake.number, mistake.puzzle.goal()))
            .collect::<Vec<_>>()
    };
    assert_eq!(goals("*...", &[(Dig, 1, 0), (Dig, 0, 0)]), [(2, Goal::Dig)]);
    assert_eq!(
        goals(".**.", &[(Dig, 0, 0), (Dig, 1, 0)]),
        [(2, Goal::Flag)]
    );
    assert_eq!(goals("*./..", &[(Dig, 1, 1), (Dig, 0, 0)]), []);
}

#[test]
fn an_own_mistake_shows_the_slip_is_about_that_spot_and_is_solved_once() {
    let lost = play(&game("*......"), &[(Dig, 1, 0), (Dig, 0, 0)]);
    let played_on = play(&Replay::new(&lost).unwrap().take_over(1), &[(Dig, 0, 0)]);
    let games = [(1, write_game(&lost)), (2, write_game(&played_on))];
    let mut progress = Progress::default();
    let Exercise {
        mut puzzle,
        prompt,
        mistake,
        ..
    } = Exercise::next(&progress, &games, 0).unwrap();
    let [slip, near, far] = [0, 3, 6].map(|column| puzzle.size().nearest(column, 0));
    assert_eq!(prompt[0].mark(slip), Some(minesweeper::coach::Mark::Slip));
    assert_eq!(
        [puzzle.play(Dig, far), puzzle.play(Dig, near)],
        [Response::NotAsked, Response::Solved]
    );

    progress.record_mistake(mistake.unwrap(), true);
    assert_eq!(
        (
            progress.practice_solved(),
            Exercise::next(&progress, &games, 1).unwrap().mistake
        ),
        (1, None)
    );
    let as_released = Progress::parse("0 0 0 3").unwrap();
    assert_eq!(
        Exercise::next(&as_released, &games[..1], 0)
            .unwrap()
            .mistake,
        None
    );
}

#[test]
fn the_grade_rises_with_success_and_eases_after_failures() {
    let mut progress = Progress::default();
    let mut after = |is_success, times| {
        (0..times).for_each(|_| progress.record_practice(is_success));
        progress.grade()
    };
    assert_eq!(
        [after(false, 5), after(true, 2), after(true, 1)],
        [Grade::Counting, Grade::Counting, Grade::Overlap]
    );
    assert_eq!(
        [after(true, 300), after(false, 2), after(false, 1)],
        [Grade::Advanced, Grade::Advanced, Grade::Combined]
    );
}

#[test]
fn merging_keeps_both_sides_and_only_once() {
    let (mut here, mut backup) = (Progress::default(), Progress::default());
    here.finish(Lesson::Counting);
    here.record_mistake(9, true);
    backup.finish(Lesson::Flags);
    backup.record_mistake(4, true);
    (0..3).for_each(|_| backup.record_practice(true));

    let mut merged = here.clone();
    merged.merge(&backup);
    merged.merge(&backup);
    assert_eq!(merged.to_string(), "3 3 4 9 4");
    assert_eq!(Progress::parse("3 3 4 9 4").as_ref(), Some(&merged));
    assert_eq!(
        ["3 3", "3 300 3", "3 3 3 x"].map(Progress::parse),
        [None, None, None]
    );
    assert_eq!(
        (merged.next_lesson(), merged.grade()),
        (Some(Lesson::Chording), Grade::Overlap)
    );
    assert_eq!(
        [4, 5, 9].map(|id| merged.is_mistake_solved(id)),
        [true, false, true]
    );
}
