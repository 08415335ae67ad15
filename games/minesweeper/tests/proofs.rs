use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use crate::support::checker::{conclusions, is_valid};
use crate::support::{at, dig, position, positions_from_play, rng, scattered};
use minesweeper::formats::read_mbf_hex;
use minesweeper::solver::{Chance, Pattern, Position, PositionError, Risk, Rule, Step, analyse, explain, explain_cell};
use minesweeper::{CellId, Config, Game, Phase, Preset};

/// An Intermediate board on which hints once skipped steps.
const BOARD: &str = "101000280800090004010d0100020102080206030903010406040c040e0409050d050f05010604060f06090707080e08\
    0209050907090b0a0e0a030b080b0a0b080c0d0c060d090d0b0d0f0d0c0e060f0c0f0e0f";

fn opened_board() -> Game {
    let game = Game::on_layout(Rc::new(read_mbf_hex(BOARD).unwrap()));
    dig(&game, at(&game, 3, 3))
}

fn steps_of(position: &Position) -> Vec<Step> {
    explain(position, &[]).unwrap().steps
}

fn check(position: &Position, given: &[CellId], steps: &[Step]) {
    assert!(is_valid(position, given, steps), "a step does not follow: {position:?} {steps:?}");
    for dropped in 0..steps.len() - 1 {
        let rest = steps[..dropped].iter().chain(&steps[dropped + 1..]);
        assert!(!is_valid(position, given, rest), "step {dropped} is idle: {position:?} {steps:?}");
    }
    let mut known: Vec<_> = given.iter().map(|&cell| (cell, true)).collect();
    for step in steps {
        assert!(step.known_mines.iter().all(|&cell| known.contains(&(cell, true))));
        assert!(step.known_safe.iter().all(|&cell| known.contains(&(cell, false))));
        check_figures(position, step);
        known.extend(conclusions(step));
    }
}

/// The sentence that a page builds from the rule must be true as well.
fn check_figures(position: &Position, step: &Step) {
    let size = position.size();
    let is_unknown = |cell: &CellId| {
        position.number(*cell).is_none() && !step.known_mines.contains(cell) && !step.known_safe.contains(cell)
    };
    let room = |number| size.neighbours(number).filter(is_unknown).count();
    match &step.rule {
        Rule::Satisfied(clue) => assert_eq!(clue.needs, 0),
        Rule::Filled(clue) => assert_eq!(usize::from(clue.needs), room(clue.cell)),
        Rule::EachFilled => assert!(step.safe.is_empty()),
        Rule::Overlap { hungry, sated, own } => {
            assert_eq!(usize::from(hungry.needs), own.len() + usize::from(sated.needs));
            assert_eq!(room(hungry.cell), own.len() + step.shared.len());
            assert!(sated.needs > 0 && step.shared.len() > sated.needs.into());
        }
        Rule::CountUsedUp { left } => assert_eq!(left + step.known_mines.len(), position.mines()),
        Rule::CountFills { left, taken, cells } => assert_eq!(*left, taken + cells),
        Rule::Contradiction { supposed, chain, broken } => {
            assert!(conclusions(step).eq([(supposed.cell, !supposed.is_mine)]) && step.numbers.contains(&broken.cell));
            let Some(chain) = chain else { return };
            let links = chain.forced.iter().map(|link| (link.cell, link.is_mine));
            let links = links.chain([(supposed.cell, supposed.is_mine)]);
            let beside =
                links.filter(|&(cell, is_mine)| is_mine == chain.too_many && size.distance(cell, broken.cell) == 1);
            let most = if chain.too_many { broken.needs.into() } else { room(broken.cell) - usize::from(broken.needs) };
            assert!(beside.count() > most);
        }
        Rule::CountContradiction { supposed, .. } => {
            assert!(conclusions(step).eq([(supposed.cell, !supposed.is_mine)]))
        }
    }
}

#[test]
fn in_play_every_step_follows_and_none_can_be_dropped() {
    let games = (0..).flat_map(|seed| Preset::ALL.map(|preset| positions_from_play(preset.config(), seed)));
    let mut rules = HashSet::new();
    let mut proofs = 0;
    for position in games.flatten() {
        let steps = steps_of(&position);
        assert_eq!(steps.is_empty(), analyse(&position).unwrap().safe_cells().next().is_none());
        let Some(last) = steps.last() else { continue };
        assert!(!last.safe.is_empty());
        check(&position, &[], &steps);
        rules.extend(steps.iter().map(|step| discriminant(&step.rule)));
        proofs += 1;
        if proofs == 3_000 {
            break;
        }
    }
    assert_eq!(rules.len(), 7, "every rule but `CountFills`, which finds only mines");
}

#[test]
fn every_certain_cell_has_a_proof_with_or_without_flags() {
    let rng = &mut rng(2);
    let mut rules = HashSet::new();
    for mines in (3..12).cycle().take(400) {
        let (layout, position) = scattered(Config::new(6, 5, mines).unwrap(), 3, rng);
        let analysis = analyse(&position).unwrap();
        let flags: Vec<CellId> = layout.mines().take(mines % 3).collect();
        for (cell, chance) in analysis.chances().filter(|(_, chance)| matches!(chance, Chance::Safe | Chance::Mine)) {
            let steps = explain_cell(&position, &flags, cell).unwrap().explanation.steps;
            assert!(conclusions(steps.last().unwrap()).eq([(cell, chance == Chance::Mine)]));
            let mut given = flags.clone();
            given.retain(|&flag| flag != cell && analysis.chance(flag) == Chance::Mine);
            check(&position, &given, &steps);
            rules.extend(steps.iter().map(|step| discriminant(&step.rule)));
        }
    }
    assert!(rules.contains(&discriminant(&Rule::CountFills { left: 0, taken: 0, cells: 0 })));
}

#[test]
fn an_overlap_says_why_and_shades_the_shared_cells() {
    let steps = steps_of(&Position::from(&**opened_board().board()));
    let [Step { rule: Rule::Overlap { hungry, sated, own }, shared, .. }] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!((hungry.needs, own.len(), sated.needs), (2, 1, 1));
    assert!(shared.len() >= 2);
}

#[test]
fn a_mine_that_a_hint_rests_on_is_its_first_step() {
    let game = opened_board();
    let first = steps_of(&Position::from(&**game.board()));
    let position = Position::from(&**dig(&game, first[0].safe[0]).board());
    let mut with_mines = 0;
    for cell in analyse(&position).unwrap().safe_cells() {
        let steps = explain_cell(&position, &[], cell).unwrap().explanation.steps;
        check(&position, &[], &steps);
        assert!(steps[0].known_mines.is_empty());
        with_mines += usize::from(!steps[0].mines.is_empty());
    }
    assert!(with_mines > 0);
}

#[test]
fn without_flags_hints_light_only_a_few_mines() {
    let mut game = opened_board();
    while game.phase() == Phase::Playing {
        let explanation = explain(&Position::from(&**game.board()), &[]).unwrap();
        assert!(explanation.steps.iter().map(|step| step.mines.len()).sum::<usize>() <= 4);
        let cell = explanation.guess.map_or_else(|| explanation.steps.last().unwrap().safe[0], |guess| guess.cell);
        game = dig(&game, cell);
    }
    assert!(game.moves().len() > 50);
}

#[test]
fn two_equal_numbers_are_told_apart() {
    let position = position("..../22../....", 3);
    let Rule::Overlap { hungry, sated, .. } = steps_of(&position)[0].rule else { panic!() };
    assert_eq!((hungry.shows, sated.shows), (2, 2));
    assert_eq!((position.size().column(hungry.cell), position.size().column(sated.cell)), (0, 1));
}

#[test]
fn with_no_safe_cell_the_guess_leads_even_beside_an_obvious_mine() {
    let explanation = explain(&position("1...", 2), &[]).unwrap();
    assert_eq!((explanation.steps, explanation.guess.map(|guess| guess.risk)), (vec![], Some(Risk::Percent(50))));
}

#[test]
fn a_fatal_dig_gets_its_proof_or_the_better_move() {
    let why = |rows, mines, column| {
        let position = position(rows, mines);
        explain_cell(&position, &[], position.size().nearest(column, 0))
    };
    let provable = why("1...", 2, 1).unwrap();
    assert_eq!((provable.risk, &provable.explanation.steps[0].mines), (Risk::Mine, &vec![provable.cell]));
    let needless = why(".1..", 1, 0).unwrap();
    assert_eq!((needless.risk, needless.explanation.steps[0].safe[0].index()), (Risk::Percent(50), 3));
    let forced = why(".1.", 1, 0).unwrap().explanation;
    assert!(forced.steps.is_empty() && forced.guess.is_some());
    assert_eq!(why(".1.", 1, 1), Err(PositionError::NotCovered));
}

#[test]
fn only_a_confirmed_flag_saves_a_step_and_a_wrong_one_comes_first() {
    let position = position("1.1..1.", 2);
    let steps = |column| explain(&position, &[position.size().nearest(column, 0)]).unwrap().steps;
    assert_eq!((steps_of(&position).len(), steps(1).len()), (2, 1));
    assert_eq!(steps(4), steps_of(&position));

    let position = crate::support::position("11../..../...0", 3);
    let wrong = position.size().nearest(2, 0);
    assert_eq!(explain(&position, &[wrong]).unwrap().steps.last().unwrap().safe, [wrong]);
}

#[test]
fn patterns_get_their_names() {
    let name = |rows, mines| steps_of(&position(rows, mines))[0].name;
    assert_eq!(name("...../11111", 2), Some(Pattern::OneOne));
    assert_eq!(name(".../121", 2), Some(Pattern::OneTwoOne));
    assert_eq!(name("..../1221", 2), Some(Pattern::OneTwoTwoOne));
    assert_eq!(name(".1..", 1), Some(Pattern::MineCount));
}

#[test]
fn a_cell_of_another_board_is_no_cause_for_panic() {
    let far = Preset::Expert.config().size().nearest(29, 15);
    let position = position(".1..", 1);
    assert_eq!(explain(&position, &[far]), explain(&position, &[]));
    assert_eq!(explain_cell(&position, &[], far), Err(PositionError::NotCovered));
}
