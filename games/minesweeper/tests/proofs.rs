use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use crate::support::checker::{
    conclusions, counting_proves_a_safe_cell, is_valid, overlaps_prove_a_safe_cell,
};
use crate::support::{at, dig, position, positions_with_a_safe_cell, rng, scattered};
use minesweeper::formats::read_mbf_hex;
use minesweeper::solver::{
    Chance, Pattern, Position, Rule, Step, analyse, best_guess, prove, prove_next_move,
};
use minesweeper::{CellId, Config, Game, Phase, Preset};

/// An Intermediate board on which hints once skipped steps.
const BOARD: &str = "101000280800090004010d0100020102080206030903010406040c040e0409050d050f05010604060f06090707080e08\
    0209050907090b0a0e0a030b080b0a0b080c0d0c060d090d0b0d0f0d0c0e060f0c0f0e0f";

fn opened_board() -> Game {
    let game = Game::on_layout(Rc::new(read_mbf_hex(BOARD).unwrap()));
    dig(&game, at(&game, 3, 3))
}

fn steps_of(position: &Position) -> Vec<Step> {
    hint(position, &[], None)
}

fn hint(position: &Position, flags: &[CellId], near: Option<CellId>) -> Vec<Step> {
    prove_next_move(position, &analyse(position).unwrap(), flags, near)
}

fn proof_of(position: &Position, flags: &[CellId], cell: CellId) -> Vec<Step> {
    prove(position, &analyse(position).unwrap(), flags, &[cell], None)
}

fn is_counting(step: &Step) -> bool {
    matches!(step.rule, Rule::Satisfied(_) | Rule::Filled(_))
}

fn check(position: &Position, given: &[CellId], steps: &[Step]) {
    assert!(
        is_valid(position, given, steps),
        "a step does not follow: {position:?} {steps:?}"
    );
    for dropped in 0..steps.len() - 1 {
        let rest = steps[..dropped].iter().chain(&steps[dropped + 1..]);
        assert!(
            !is_valid(position, given, rest),
            "step {dropped} is idle: {position:?} {steps:?}"
        );
    }
    let mut known: Vec<_> = given.iter().map(|&cell| (cell, true)).collect();
    for step in steps {
        assert!(
            step.known_mines
                .iter()
                .all(|&cell| known.contains(&(cell, true)))
        );
        assert!(
            step.known_safe
                .iter()
                .all(|&cell| known.contains(&(cell, false)))
        );
        check_figures(position, step);
        known.extend(conclusions(step));
    }
}

/// The sentence that a page builds from the rule must be true as well.
fn check_figures(position: &Position, step: &Step) {
    let size = position.size();
    let is_unknown = |cell: &CellId| {
        position.number(*cell).is_none()
            && !step.known_mines.contains(cell)
            && !step.known_safe.contains(cell)
    };
    let room = |number| size.neighbours(number).filter(is_unknown).count();
    match &step.rule {
        Rule::Satisfied(clue) => assert_eq!(clue.needs, 0),
        Rule::Filled(clue) => assert_eq!(usize::from(clue.needs), room(clue.cell)),
        Rule::EachFilled => assert!(step.safe.is_empty()),
        Rule::Overlap {
            needs_more,
            needs_fewer,
            own,
        } => {
            assert_eq!(
                usize::from(needs_more.needs),
                own.len() + usize::from(needs_fewer.needs)
            );
            assert_eq!(room(needs_more.cell), own.len() + step.shared.len());
            assert!(needs_fewer.needs > 0 && step.shared.len() > needs_fewer.needs.into());
        }
        Rule::CountUsedUp { left } => assert_eq!(left + step.known_mines.len(), position.mines()),
        Rule::CountFills { left, taken, cells } => assert_eq!(*left, taken + cells),
        Rule::Contradiction {
            supposed,
            chain,
            broken,
        } => {
            assert!(
                conclusions(step).eq([(supposed.cell, !supposed.is_mine)])
                    && step.numbers.contains(&broken.cell)
            );
            let Some(chain) = chain else { return };
            let links = chain.forced.iter().map(|link| (link.cell, link.is_mine));
            let links = links.chain([(supposed.cell, supposed.is_mine)]);
            let beside = links.filter(|&(cell, is_mine)| {
                is_mine == chain.too_many && size.distance(cell, broken.cell) == 1
            });
            let most = if chain.too_many {
                broken.needs.into()
            } else {
                room(broken.cell) - usize::from(broken.needs)
            };
            assert!(beside.count() > most);
        }
        Rule::CountContradiction { supposed, .. } => {
            assert!(conclusions(step).eq([(supposed.cell, !supposed.is_mine)]))
        }
    }
}

#[test]
fn in_play_every_step_follows_and_none_can_be_dropped() {
    let mut rules = HashSet::new();
    for (position, near) in positions_with_a_safe_cell() {
        let steps = hint(&position, &[], near);
        assert!(!steps.last().unwrap().safe.is_empty());
        check(&position, &[], &steps);
        rules.extend(steps.iter().map(|step| discriminant(&step.rule)));
    }
    assert_eq!(
        rules.len(),
        7,
        "every rule but `CountFills`, which finds only mines"
    );
}

#[test]
fn in_play_no_easier_rule_would_have_served() {
    let mut hardest_rules = [0; 3];
    for (position, near) in positions_with_a_safe_cell() {
        let steps = hint(&position, &[], near);
        let is_simple =
            |step: &Step| is_counting(step) || matches!(step.rule, Rule::Overlap { .. });
        if counting_proves_a_safe_cell(&position, 4) {
            assert!(
                steps.len() <= 4 && steps.iter().all(is_counting),
                "{position:?} {steps:?}"
            );
            hardest_rules[0] += 1;
        } else if overlaps_prove_a_safe_cell(&position) {
            assert!(steps.iter().all(is_simple), "{position:?} {steps:?}");
            hardest_rules[1] += 1;
        } else {
            hardest_rules[2] += 1;
        }
    }
    assert!(
        hardest_rules.iter().all(|&count| count > 20),
        "{hardest_rules:?}"
    );
}

#[test]
fn of_equally_easy_proofs_the_hint_is_the_one_near_the_last_move() {
    let position = position("1.1.......1.1", 3);
    for (near, safe) in [(0, 3), (12, 9)] {
        let steps = hint(&position, &[], Some(position.size().nearest(near, 0)));
        assert_eq!(
            steps.last().unwrap().safe,
            [position.size().nearest(safe, 0)]
        );
    }
}

#[test]
fn every_certain_cell_has_a_proof_with_or_without_flags() {
    let rng = &mut rng(2);
    let mut rules = HashSet::new();
    for mines in (3..12).cycle().take(400) {
        let (layout, position) = scattered(Config::new(6, 5, mines).unwrap(), 3, rng);
        let analysis = analyse(&position).unwrap();
        let flags: Vec<CellId> = layout.mines().take(mines % 3).collect();
        for (cell, chance) in analysis
            .chances()
            .filter(|(_, chance)| matches!(chance, Chance::Safe | Chance::Mine))
        {
            let steps = proof_of(&position, &flags, cell);
            assert!(
                conclusions(steps.last().unwrap())
                    .any(|found| found == (cell, chance == Chance::Mine)),
                "{cell:?} {steps:?}"
            );
            let mut given = flags.clone();
            given.retain(|&flag| flag != cell && analysis.chance(flag) == Chance::Mine);
            check(&position, &given, &steps);
            rules.extend(steps.iter().map(|step| discriminant(&step.rule)));
        }
    }
    assert!(rules.contains(&discriminant(&Rule::CountFills {
        left: 0,
        taken: 0,
        cells: 0
    })));
}

#[test]
fn an_overlap_has_its_figures_and_its_shared_cells() {
    let steps = steps_of(&position(".../121", 2));
    let [
        Step {
            rule:
                Rule::Overlap {
                    needs_more,
                    needs_fewer,
                    own,
                },
            shared,
            ..
        },
        ..,
    ] = &steps[..]
    else {
        panic!("{steps:?}")
    };
    assert_eq!(
        (needs_more.needs, own.len(), needs_fewer.needs, shared.len()),
        (2, 1, 1, 2)
    );
}

#[test]
fn a_mine_that_a_hint_rests_on_is_its_first_step() {
    let game = opened_board();
    let first = steps_of(&Position::from(&**game.board()));
    let position = Position::from(&**dig(&game, first[0].safe[0]).board());
    let mut with_mines = 0;
    for cell in analyse(&position).unwrap().safe_cells() {
        let steps = proof_of(&position, &[], cell);
        check(&position, &[], &steps);
        assert!(steps[0].known_mines.is_empty());
        with_mines += usize::from(!steps[0].mines.is_empty());
    }
    assert!(with_mines > 0);
}

#[test]
fn without_flags_hints_stay_short() {
    let mut game = opened_board();
    while game.phase() == Phase::Playing {
        let position = Position::from(&**game.board());
        let steps = hint(&position, &[], game.moves().last().map(|last| last.cell));
        assert!(steps.len() <= 6);
        let guess = || best_guess(&position, &analyse(&position).unwrap()).unwrap();
        game = dig(&game, steps.last().map_or_else(guess, |last| last.safe[0]));
    }
    assert!(game.moves().len() > 50);
}

#[test]
fn two_equal_numbers_are_told_apart() {
    let position = position("..../22../....", 3);
    let Rule::Overlap {
        needs_more,
        needs_fewer,
        ..
    } = steps_of(&position)[0].rule
    else {
        panic!()
    };
    assert_eq!((needs_more.shows, needs_fewer.shows), (2, 2));
    assert_eq!(
        (
            position.size().column(needs_more.cell),
            position.size().column(needs_fewer.cell)
        ),
        (0, 1)
    );
}

#[test]
fn only_a_confirmed_flag_saves_a_step_and_a_wrong_one_comes_first() {
    let position = position("1.1..1.", 2);
    let steps = |column| hint(&position, &[position.size().nearest(column, 0)], None);
    assert_eq!((steps_of(&position).len(), steps(1).len()), (2, 1));
    assert_eq!(steps(4), steps_of(&position));

    let position = crate::support::position("11../..../...0", 3);
    let wrong = position.size().nearest(2, 0);
    assert!(
        hint(&position, &[wrong], None)
            .last()
            .unwrap()
            .safe
            .contains(&wrong)
    );
}

#[test]
fn patterns_get_their_names() {
    let name = |rows, mines| steps_of(&position(rows, mines))[0].name;
    assert_eq!(name("...../11111", 2), Some(Pattern::OneOne));
    assert_eq!(name(".../121", 2), Some(Pattern::OneTwoOne));
    assert_eq!(name("..../1221", 2), Some(Pattern::OneTwoTwoOne));
}

#[test]
fn a_cell_of_another_board_is_no_cause_for_panic() {
    let far = Preset::Expert.config().size().nearest(29, 15);
    let position = position(".1..", 1);
    assert_eq!(hint(&position, &[far], Some(far)), steps_of(&position));
}
