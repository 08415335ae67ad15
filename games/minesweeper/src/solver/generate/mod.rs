//! Boards that the two simple rules clear from the first dig.
//!
//! Where such boards are common, boards are drawn until one is: every solvable layout is then
//! equally likely. On larger or denser boards that would never end, so one draw is repaired.

mod budget;
mod field;
mod pool;
mod repair;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::budget::Budget;
use self::field::Field;
use crate::{CellId, Config, Layout};

/// Drawing is tried up to about Expert's size and density, where one board in twenty passes.
const MOST_MINES_TO_DRAW: usize = 130;
const MOST_PERCENT_TO_DRAW: usize = 22;
const MOST_DRAWS: usize = 1_000;
/// The whole effort, in cells visited: about a second at most, and less on a small board.
const MOST_WORK: usize = 200_000_000;
const MOST_WORK_PER_CELL: usize = 2_000_000;

/// `None` if no board was found within the effort. `progress` hears the percentage spent.
pub fn no_guess_layout(
    config: Config,
    first_dig: CellId,
    seed: u64,
    progress: &mut dyn FnMut(u8),
) -> Option<Layout> {
    let limit = MOST_WORK_PER_CELL
        .saturating_mul(config.size().area())
        .min(MOST_WORK);
    search(config, first_dig, seed, &mut Budget::new(limit, progress))
}

fn search(config: Config, first_dig: CellId, seed: u64, budget: &mut Budget) -> Option<Layout> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut field = Field::new(config, first_dig);
    let is_common = config.mines() <= MOST_MINES_TO_DRAW
        && 100 * config.mines() <= MOST_PERCENT_TO_DRAW * config.size().area();
    let most_draws = if is_common { MOST_DRAWS } else { 1 };
    let mut draws = 0;
    while !budget.is_spent() {
        if draws < most_draws {
            field.draw(rng);
            draws += 1;
        } else {
            repair::finish(&mut field, budget, rng);
        }
        // A repair can undo an earlier deduction, so only a pass that needs none proves the board.
        if field.solve_from_start() {
            return Some(field.layout());
        }
        budget.spend(field.take_work());
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hopeless_search_stops_as_soon_as_its_budget_is_spent() {
        const LIMIT: usize = 5_000_000;
        for (width, height, mines) in [
            (30, 16, 300),
            (50, 50, 1_500),
            (100, 100, 6_000),
            (100, 100, 9_000),
        ] {
            let config = Config::new(width, height, mines).unwrap();
            let mut heard = Vec::new();
            let mut listen = |percent| heard.push(percent);
            let mut budget = Budget::new(LIMIT, &mut listen);
            assert_eq!(
                search(config, config.size().nearest(9, 9), 1, &mut budget),
                None
            );

            // The last move and the pass that checks it may run over.
            let overrun = budget.spent() - LIMIT;
            assert!(
                overrun < 100 * config.size().area(),
                "{overrun} over on {config:?}"
            );
            assert!(
                heard.is_sorted() && heard.len() > 50 && heard.ends_with(&[100]),
                "{heard:?}"
            );
        }
    }
}
