//! Every way to fill one part, as paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. A state remembers only what the clues in
//! progress still need, so fillings that agree on that share the rest of their paths.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::Part;
use super::order::order;

/// Four bits of remaining need for each clue in progress.
type Needs = u128;

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u16,
    pub mines: u8,
}

/// States are numbered layer by layer: the first is the start, and the last the end.
pub struct Sweep {
    pub states: usize,
    /// In layer order. Each lies on a path from the start to the end.
    pub edges: Vec<Edge>,
    /// Edges tried, dead ends included.
    pub work: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Impossible,
    OverBudget,
}

impl Sweep {
    pub fn new(part: &Part, most_edges: usize) -> Result<Self, Failure> {
        let mut slots = Slots::new(part);
        let mut edges = Vec::with_capacity(4 * part.groups.len());
        let mut layer: Vec<Needs> = vec![0];
        let mut next_layer: Vec<Needs> = Vec::new();
        let mut known = FxHashMap::default();
        let mut first_state = 0;
        for group in order(part) {
            let rule = slots.advance(group).ok_or(Failure::OverBudget)?;
            let next_first_state = first_state + layer.len() as u32;
            known.clear();
            for (from, needs) in (first_state..).zip(layer.drain(..)) {
                let needs = needs + rule.begun;
                for mines in rule.choices(needs) {
                    let after = needs - rule.one_mine * Needs::from(mines);
                    let to = *known.entry(after).or_insert_with(|| {
                        next_layer.push(after);
                        next_first_state + next_layer.len() as u32 - 1
                    });
                    edges.push(Edge {
                        from,
                        to,
                        group: group as u16,
                        mines,
                    });
                }
                if edges.len() > most_edges {
                    return Err(Failure::OverBudget);
                }
            }
            if next_layer.is_empty() {
                return Err(Failure::Impossible);
            }
            std::mem::swap(&mut layer, &mut next_layer);
            first_state = next_first_state;
        }
        Ok(Self::without_dead_ends(first_state as usize + 1, edges))
    }

    fn without_dead_ends(states: usize, mut edges: Vec<Edge>) -> Self {
        let work = edges.len();
        let mut reaches_end = vec![false; states];
        reaches_end[states - 1] = true;
        for edge in edges.iter().rev() {
            reaches_end[edge.from as usize] |= reaches_end[edge.to as usize];
        }
        edges.retain(|edge| reaches_end[edge.to as usize]);
        Self {
            states,
            edges,
            work,
        }
    }
}

/// How one group changes a state.
#[derive(Default)]
struct Rule {
    cells: u8,
    /// The needs of the clues that this group is the first to touch.
    begun: Needs,
    one_mine: Needs,
    /// For each clue touched: where its need sits, and how many of its cells come later.
    limits: [(u8, u8); 8],
    clues: usize,
}

impl Rule {
    /// The numbers of mines that leave every clue satisfiable.
    fn choices(&self, needs: Needs) -> Range<u8> {
        let mut least = 0;
        let mut most = self.cells;
        for &(shift, later_cells) in &self.limits[..self.clues] {
            let need = (needs >> shift) as u8 & 0xf;
            least = least.max(need.saturating_sub(later_cells));
            most = most.min(need);
        }
        least..most + 1
    }
}

/// Lends each clue four bits of the state from its first group to its last.
struct Slots<'a> {
    part: &'a Part,
    free: u32,
    /// Each clue's slot, and how many of its cells are still to come.
    clues: Vec<(u8, u8)>,
}

impl<'a> Slots<'a> {
    fn new(part: &'a Part) -> Self {
        Self {
            part,
            free: u32::MAX,
            clues: part.clues.iter().map(|clue| (0, clue.cells)).collect(),
        }
    }

    /// `None` if more clues are in progress than a state can hold.
    fn advance(&mut self, group: usize) -> Option<Rule> {
        let group = &self.part.groups[group];
        let mut rule = Rule {
            cells: group.spots.len() as u8,
            clues: group.clues.len(),
            ..Rule::default()
        };
        let mut released = 0;
        for (limit, index) in rule.limits.iter_mut().zip(group.clues.iter()) {
            let clue = &self.part.clues[index];
            let (slot, to_come) = &mut self.clues[index];
            if *to_come == clue.cells {
                if self.free == 0 {
                    return None;
                }
                *slot = self.free.trailing_zeros() as u8;
                self.free &= self.free - 1;
                rule.begun |= Needs::from(clue.need) << (4 * *slot);
            }
            *to_come -= rule.cells;
            released |= u32::from(*to_come == 0) << *slot;
            rule.one_mine |= 1 << (4 * *slot);
            *limit = (4 * *slot, *to_come);
        }
        self.free |= released;
        Some(rule)
    }
}
