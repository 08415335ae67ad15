//! Moving mines, one at a time, where the solver is stuck.
//!
//! Always clearing the way would sweep the mines into the far corner, and always filling it
//! would leave the far corner bare. So each move goes whichever way keeps the unexplored cells
//! at the board's own density.

use rand::{Rng, RngExt};

use super::budget::Budget;
use super::field::Field;
use super::pool::Pool;
use crate::solver::deduce::State;
use crate::solver::grid::Spot;

/// Stuck places compared for each move.
const SAMPLES: usize = 6;
/// Random cells tried as the other end of a move.
const PARTNER_TRIES: usize = 48;
/// The cost of a move apart from its searches, in cells visited.
const MOVE_WORK: usize = 200;

/// Repairs until the solver reaches the end, seems to go in circles, or has spent the budget.
pub fn finish(field: &mut Field, budget: &mut Budget, rng: &mut impl Rng) {
    let area = field.config.size().area();
    let mut unknown = Pool::new(field.deducer.grid());
    for &spot in &field.minable {
        unknown.add(spot);
    }
    // On a large board few unknown cells touch a number, and finding them among the rest is slow.
    let mut frontier = Pool::new(field.deducer.grid());

    for _ in 0..2 * area {
        if budget.is_spent() || field.solve_on() {
            break;
        }
        for clue in field.newly_opened.drain(..) {
            for spot in field.deducer.unknown_around(clue) {
                frontier.add(spot);
            }
        }
        let wants_mine =
            field.mines_left() * area > field.config.mines() * field.deducer.unknown_cells();
        let stuck = stuck_cell(field, &mut frontier, wants_mine, rng)
            .or_else(|| wall(field, &mut unknown, rng));
        let Some(stuck) = stuck else {
            // Nothing is within reach, not even a wall: the first dig itself is boxed in.
            field.draw(rng);
            break;
        };
        if let Some(partner) = partner(field, &mut unknown, stuck, rng) {
            field.swap(stuck, partner);
        }
        budget.spend(MOVE_WORK + field.take_work() + unknown.take_work() + frontier.take_work());
    }
    budget.spend(field.take_work() + unknown.take_work() + frontier.take_work());
}

/// A cell beside the number that is fewest moves from deciding all its neighbours.
fn stuck_cell(
    field: &Field,
    frontier: &mut Pool,
    wants_mine: bool,
    rng: &mut impl Rng,
) -> Option<Spot> {
    let deducer = &field.deducer;
    let moves_needed = |clue| {
        if wants_mine {
            deducer.unknown_count(clue) - deducer.need(clue)
        } else {
            deducer.need(clue)
        }
    };
    let easiest_clue = |spot| {
        let clues = deducer
            .grid()
            .around(spot)
            .into_iter()
            .filter(|&clue| deducer.state(clue) == State::Clue);
        Some((clues.map(moves_needed).min()?, spot))
    };
    let candidates = frontier
        .shuffled(deducer, rng)
        .filter(|&spot| field.is_mine(spot) != wants_mine);
    Some(
        candidates
            .filter_map(easiest_clue)
            .take(SAMPLES)
            .min_by_key(|&(moves, _)| moves)?
            .1,
    )
}

/// A known mine between the opened area and cells that no number touches.
fn wall(field: &Field, unknown: &mut Pool, rng: &mut impl Rng) -> Option<Spot> {
    let deducer = &field.deducer;
    let touches_clue = |spot| {
        deducer
            .grid()
            .around(spot)
            .iter()
            .any(|&other| deducer.state(other) == State::Clue)
    };
    let mut beside_unknown = unknown
        .shuffled(deducer, rng)
        .flat_map(|spot| deducer.grid().around(spot));
    beside_unknown.find(|&spot| deducer.state(spot) == State::Mine && touches_clue(spot))
}

/// The cell to exchange with `stuck`.
fn partner(field: &Field, unknown: &mut Pool, stuck: Spot, rng: &mut impl Rng) -> Option<Spot> {
    // The last few cells may have no solvable arrangement of the mines they hold, so the fewer
    // there are, the likelier an exchange with the solved area.
    if rng.random_range(0..field.deducer.unknown_cells()) == 0 {
        return any_partner(field, stuck, rng);
    }
    unknown_partner(field, unknown, stuck, rng).or_else(|| any_partner(field, stuck, rng))
}

/// A cell with the opposite content. One that no number touches disturbs nothing, so it is best.
fn unknown_partner(
    field: &Field,
    unknown: &mut Pool,
    stuck: Spot,
    rng: &mut impl Rng,
) -> Option<Spot> {
    let deducer = &field.deducer;
    let is_opposite = |&spot: &Spot| field.is_mine(spot) != field.is_mine(stuck);
    let clues_of = |spot| {
        deducer
            .grid()
            .around(spot)
            .into_iter()
            .filter(|&other| deducer.state(other) == State::Clue)
    };
    let mut at_another_number = None;
    for spot in unknown
        .shuffled(deducer, rng)
        .filter(is_opposite)
        .take(PARTNER_TRIES)
    {
        if clues_of(spot).next().is_none() {
            return Some(spot);
        }
        if at_another_number.is_none()
            && !clues_of(spot).any(|clue| clues_of(stuck).any(|own| own == clue))
        {
            at_another_number = Some(spot);
        }
    }
    at_another_number
}

fn any_partner(field: &Field, stuck: Spot, rng: &mut impl Rng) -> Option<Spot> {
    let mut anywhere =
        (0..PARTNER_TRIES).map(|_| field.minable[rng.random_range(0..field.minable.len())]);
    anywhere.find(|&spot| field.is_mine(spot) != field.is_mine(stuck))
}
