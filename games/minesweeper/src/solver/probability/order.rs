//! The order in which a sweep takes a part's groups. Its cost is exponential in the number of
//! clues that are begun but not finished, so the order decides whether it ends at all.

use super::frontier::Part;

/// An order is good enough once the sweep it promises is no dearer than the search so far.
const SEARCH_COST_PER_GROUP: f32 = 150.0;
/// Bounds the search on the largest parts, in groups placed.
const MOST_SEARCH: usize = 40_000;

/// Base-2 logarithms of 1 to 5, the numbers of values that a clue's remaining need can take.
const BITS: [f32; 5] = [0.0, 1.0, 1.585, 2.0, 2.322];

pub fn order(part: &Part) -> Vec<usize> {
    let clues = part.clues.len();
    // The clue found last is at an end of the part, which is the right start for a chain.
    let mut best = Plan::greedy(part, clues - 1);
    for attempt in 1..clues.min(MOST_SEARCH / part.groups.len()) {
        if best.states < (attempt * part.groups.len()) as f32 * SEARCH_COST_PER_GROUP {
            break;
        }
        // A large prime stride spreads the starts over the part.
        let plan = Plan::greedy(part, attempt * 10_007 % clues);
        if plan.states < best.states {
            best = plan;
        }
    }
    best.order
}

struct Plan<'a> {
    part: &'a Part,
    order: Vec<usize>,
    is_placed: Vec<bool>,
    /// How many of each clue's cells are placed.
    filled: Vec<u8>,
    /// The logarithm of an upper bound on the states after the last group.
    bits: f32,
    /// That bound, summed over all groups so far.
    states: f32,
}

impl<'a> Plan<'a> {
    /// Always finishes next the open clue that leaves the fewest states.
    fn greedy(part: &'a Part, first: usize) -> Self {
        let mut plan = Self {
            part,
            order: Vec::with_capacity(part.groups.len()),
            is_placed: vec![false; part.groups.len()],
            filled: vec![0; part.clues.len()],
            bits: 0.0,
            states: 0.0,
        };
        let mut open = vec![first];
        while let Some(clue) = plan.cheapest(&open) {
            for group in part.clues[clue].groups.iter() {
                if !plan.is_placed[group] {
                    plan.is_placed[group] = true;
                    open.extend(
                        part.groups[group]
                            .clues
                            .iter()
                            .filter(|&clue| plan.filled[clue] == 0),
                    );
                    plan.bits += plan.fill(group, 1);
                    plan.states += plan.bits.exp2();
                    plan.order.push(group);
                }
            }
            open.retain(|&clue| plan.filled[clue] < part.clues[clue].cells);
        }
        plan
    }

    fn cheapest(&mut self, open: &[usize]) -> Option<usize> {
        if open.len() == 1 {
            return Some(open[0]);
        }
        let costs = open
            .iter()
            .map(|&clue| (clue, self.cost_of_finishing(clue)));
        Some(costs.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    fn cost_of_finishing(&mut self, clue: usize) -> f32 {
        let groups = self.part.clues[clue].groups;
        let mut apply = |sign| -> f32 {
            groups
                .iter()
                .map(|group| {
                    if self.is_placed[group] {
                        0.0
                    } else {
                        self.fill(group, sign)
                    }
                })
                .sum()
        };
        let cost = apply(1);
        apply(-1);
        cost
    }

    /// Places a group, or takes it back, and returns the change in `bits`.
    fn fill(&mut self, group: usize, sign: i8) -> f32 {
        let group = &self.part.groups[group];
        let mut change = 0.0;
        for index in group.clues.iter() {
            let clue = &self.part.clues[index];
            let bits = |filled: u8| {
                BITS[usize::from(
                    clue.need.min(filled) - clue.need.saturating_sub(clue.cells - filled),
                )]
            };
            let before = self.filled[index];
            self.filled[index] = before.wrapping_add_signed(sign * group.spots.len() as i8);
            change += bits(self.filled[index]) - bits(before);
        }
        change
    }
}
