//! Boards that the two simple rules clear from the first dig.
//!
//! Where such boards are common, boards are drawn until one is: every solvable layout is then
//! equally likely. On larger or denser boards that would never end, so one draw is repaired.

mod field;
mod repair;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::field::Field;
use crate::{CellId, Config, Layout};

/// Drawing is tried up to about Expert's size and density, where one board in twenty passes.
const MOST_MINES_TO_DRAW: usize = 130;
const MOST_PERCENT_TO_DRAW: usize = 22;
const MOST_DRAWS: usize = 1_000;
/// The whole effort, in cells visited: a second or two, and less on a small board.
const MOST_WORK: usize = 40_000_000;
const MOST_WORK_PER_CELL: usize = 100_000;

/// `None` if no board was found within the effort. `progress` hears the percentage spent.
pub fn no_guess_layout(config: Config, first_dig: CellId, seed: u64, progress: &mut dyn FnMut(u8)) -> Option<Layout> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut field = Field::new(config, first_dig);
    let is_common =
        config.mines() <= MOST_MINES_TO_DRAW && 100 * config.mines() <= MOST_PERCENT_TO_DRAW * config.size().area();
    for _ in 0..if is_common { MOST_DRAWS } else { 1 } {
        field.draw(rng);
        if field.solve_from_start() {
            return Some(field.layout());
        }
    }
    // A repair can undo an earlier deduction, so only a pass that needs none proves the board.
    let (mut work, budget) = (0, MOST_WORK.min(MOST_WORK_PER_CELL * config.size().area()));
    while work < budget {
        work += repair::finish(&mut field, rng);
        if field.solve_from_start() {
            return Some(field.layout());
        }
        progress((work / (budget / 100)).min(100) as u8);
    }
    None
}
