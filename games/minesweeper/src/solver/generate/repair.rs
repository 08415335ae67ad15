//! Moving mines, one at a time, where the solver is stuck.
//!
//! Always clearing the way would sweep the mines into the far corner, and always filling it
//! would leave the far corner bare. So each move goes whichever way keeps the unexplored cells
//! at the board's own density.

use rand::{Rng, RngExt};

use super::field::Field;
use crate::solver::deduce::State;
use crate::solver::grid::Spot;

/// Stuck places compared for each move.
const SAMPLES: usize = 6;
/// Random cells tried as the other end of a move.
const PARTNER_TRIES: usize = 48;
/// The cost of a move, in cells visited.
const MOVE_WORK: usize = 50;

/// Repairs until the solver reaches the end, or seems to go in circles. Returns the work done.
pub fn finish(field: &mut Field, rng: &mut impl Rng) -> usize {
    let area = field.config.size().area();
    let mut unknown = field.minable.clone();
    let mut moves = 0;
    while moves < 2 * area && !field.solve_on() {
        moves += 1;
        let wants_mine = field.mines_left() * area > field.config.mines() * field.deducer.unknown_cells();
        let Some(stuck) = stuck_cell(field, &mut unknown, wants_mine, rng).or_else(|| wall(field, &mut unknown, rng))
        else {
            // Nothing is within reach, not even a wall: the first dig itself is boxed in.
            field.draw(rng);
            break;
        };
        // The last few cells may have no solvable arrangement of the mines they hold, so the
        // fewer there are, the likelier an exchange with the solved area.
        let nearby = (rng.random_range(0..field.deducer.unknown_cells()) > 0)
            .then(|| unknown_partner(field, &mut unknown, stuck, rng))
            .flatten();
        if let Some(partner) = nearby.or_else(|| any_partner(field, stuck, rng)) {
            field.swap(stuck, partner);
        }
    }
    area + moves * MOVE_WORK
}

/// A cell beside the number that is fewest moves from deciding all its neighbours.
fn stuck_cell(field: &Field, unknown: &mut Vec<Spot>, wants_mine: bool, rng: &mut impl Rng) -> Option<Spot> {
    let deducer = &field.deducer;
    let moves_needed = |clue| {
        if wants_mine { deducer.unknown_count(clue) - deducer.need(clue) } else { deducer.need(clue) }
    };
    let easiest_clue = |spot| {
        let clues = deducer.grid().around(spot).into_iter().filter(|&clue| deducer.state(clue) == State::Clue);
        Some((clues.map(moves_needed).min()?, spot))
    };
    let candidates = shuffled(field, unknown, rng).filter(|&spot| field.is_mine(spot) != wants_mine);
    Some(candidates.filter_map(easiest_clue).take(SAMPLES).min_by_key(|&(moves, _)| moves)?.1)
}

/// A known mine between the opened area and cells that no number touches.
fn wall(field: &Field, unknown: &mut Vec<Spot>, rng: &mut impl Rng) -> Option<Spot> {
    let deducer = &field.deducer;
    let touches_clue = |spot| deducer.grid().around(spot).iter().any(|&other| deducer.state(other) == State::Clue);
    let mut beside_unknown = shuffled(field, unknown, rng).flat_map(|spot| deducer.grid().around(spot));
    beside_unknown.find(|&spot| deducer.state(spot) == State::Mine && touches_clue(spot))
}

/// A cell with the opposite content. One that no number touches disturbs nothing, so it is best.
fn unknown_partner(field: &Field, unknown: &mut Vec<Spot>, stuck: Spot, rng: &mut impl Rng) -> Option<Spot> {
    let deducer = &field.deducer;
    let is_opposite = |&spot: &Spot| field.is_mine(spot) != field.is_mine(stuck);
    let clues_of = |spot| deducer.grid().around(spot).into_iter().filter(|&other| deducer.state(other) == State::Clue);
    let mut at_another_number = None;
    for spot in shuffled(field, unknown, rng).filter(is_opposite).take(PARTNER_TRIES) {
        if clues_of(spot).next().is_none() {
            return Some(spot);
        }
        if at_another_number.is_none() && !clues_of(spot).any(|clue| clues_of(stuck).any(|own| own == clue)) {
            at_another_number = Some(spot);
        }
    }
    at_another_number
}

fn any_partner(field: &Field, stuck: Spot, rng: &mut impl Rng) -> Option<Spot> {
    let mut anywhere = (0..PARTNER_TRIES).map(|_| field.minable[rng.random_range(0..field.minable.len())]);
    anywhere.find(|&spot| field.is_mine(spot) != field.is_mine(stuck))
}

/// The unknown cells in random order. Cells that have become known leave `unknown` on the way.
fn shuffled(field: &Field, unknown: &mut Vec<Spot>, rng: &mut impl Rng) -> impl Iterator<Item = Spot> {
    let mut drawn = 0;
    std::iter::from_fn(move || {
        while drawn < unknown.len() {
            let pick = rng.random_range(drawn..unknown.len());
            if field.deducer.state(unknown[pick]) == State::Unknown {
                unknown.swap(drawn, pick);
                drawn += 1;
                return Some(unknown[drawn - 1]);
            }
            unknown.swap_remove(pick);
        }
        None
    })
}
