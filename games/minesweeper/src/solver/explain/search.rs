//! The easiest choice of inferences that reaches a goal.

use std::collections::VecDeque;

use super::inference::{Inference, Kind};
use crate::{CellId, Size};

/// Proofs up to this long are searched for exhaustively, within [`MOST_TRIES`].
const MOST_STEPS: usize = 8;
const MOST_TRIES: usize = 20_000;

/// What a step costs a player, measured in cells of distance from their last move.
const COUNTING_COST: usize = 6;
const OVERLAP_COST: usize = 3 * COUNTING_COST;

/// What a proof is wanted for.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    /// Any one of these will do.
    pub goals: &'a [CellId],
    pub near: Option<CellId>,
    pub size: Size,
}

/// The inferences that can be made, each after those that give its premises.
pub struct Derivation<'a> {
    order: Vec<&'a Inference>,
    /// For each cell, the places in `order` of the inferences that conclude it, earliest first.
    sources: Vec<Vec<usize>>,
}

impl<'a> Derivation<'a> {
    pub fn new(inferences: &'a [Inference], area: usize) -> Self {
        let mut needed_by = vec![Vec::new(); area];
        for (index, inference) in inferences.iter().enumerate() {
            inference
                .premises
                .iter()
                .for_each(|cell| needed_by[cell.index()].push(index));
        }
        let mut missing: Vec<usize> = inferences
            .iter()
            .map(|inference| inference.premises.len())
            .collect();
        let mut ready: VecDeque<usize> = (0..inferences.len())
            .filter(|&index| missing[index] == 0)
            .collect();
        let mut derivation = Self {
            order: Vec::new(),
            sources: vec![Vec::new(); area],
        };
        while let Some(index) = ready.pop_front() {
            for cell in &inferences[index].conclusions {
                derivation.sources[cell.index()].push(derivation.order.len());
                for waiting in std::mem::take(&mut needed_by[cell.index()]) {
                    missing[waiting] -= 1;
                    if missing[waiting] == 0 {
                        ready.push_back(waiting);
                    }
                }
            }
            derivation.order.push(&inferences[index]);
        }
        derivation
    }

    pub fn reaches(&self, cell: CellId) -> bool {
        !self.sources[cell.index()].is_empty()
    }

    pub fn easiest_proof(&self, wish: Wish) -> Option<Vec<Inference>> {
        let first = self.first_proof(*self.endings(wish).first()?);
        // A proof this long is a mine count, where there is nothing to gain and much to try.
        let most_steps = if first.len() > 3 * MOST_STEPS {
            0
        } else {
            MOST_STEPS
        };
        self.search(Some(first), most_steps, wish)
    }

    pub fn proof_within(&self, most_steps: usize, wish: Wish) -> Option<Vec<Inference>> {
        self.search(None, most_steps, wish)
    }

    /// Improves on `first`, trying short proofs before longer ones.
    fn search(
        &self,
        first: Option<Vec<usize>>,
        most_steps: usize,
        wish: Wish,
    ) -> Option<Vec<Inference>> {
        let best = first.map(|proof| (self.cost(&proof, proof[proof.len() - 1], wish), proof));
        let endings = self.endings(wish);
        let mut search = Search {
            derivation: self,
            wish,
            endings: &endings,
            best,
            tries: 0,
        };
        for steps in 1..=most_steps {
            for &ending in &endings {
                let least_cost = self.cost(&[ending], ending, wish).0 + (steps - 1) * COUNTING_COST;
                if search
                    .best
                    .as_ref()
                    .is_none_or(|((cost, _), _)| least_cost <= *cost)
                {
                    search.extend(&mut vec![ending], steps);
                }
            }
        }
        let (_, proof) = search.best?;
        Some(
            proof
                .iter()
                .map(|&place| self.order[place].clone())
                .collect(),
        )
    }

    /// The places of the inferences that conclude a goal, earliest first.
    fn endings(&self, wish: Wish) -> Vec<usize> {
        let mut is_ending = vec![false; self.order.len()];
        for &place in wish
            .goals
            .iter()
            .flat_map(|goal| &self.sources[goal.index()])
        {
            is_ending[place] = true;
        }
        (0..is_ending.len())
            .filter(|&place| is_ending[place])
            .collect()
    }

    /// The proof that takes each premise from where it was first found, less any step it can spare.
    fn first_proof(&self, ending: usize) -> Vec<usize> {
        let mut is_used = vec![false; ending + 1];
        is_used[ending] = true;
        for place in (0..=ending).rev() {
            if is_used[place] {
                self.order[place]
                    .premises
                    .iter()
                    .for_each(|cell| is_used[self.sources[cell.index()][0]] = true);
            }
        }
        self.without_idle_steps((0..=ending).filter(|&place| is_used[place]).collect())
    }

    /// From the end, because dropping a step can only leave earlier ones idle.
    fn without_idle_steps(&self, mut proof: Vec<usize>) -> Vec<usize> {
        for index in (0..proof.len() - 1).rev() {
            let place = proof.remove(index);
            if !self.holds(&proof) {
                proof.insert(index, place);
            }
        }
        proof
    }

    fn holds(&self, proof: &[usize]) -> bool {
        let mut is_shown = vec![false; self.sources.len()];
        proof.iter().all(|&place| {
            let Inference {
                premises,
                conclusions,
                ..
            } = self.order[place];
            let follows = premises.iter().all(|cell| is_shown[cell.index()]);
            conclusions
                .iter()
                .for_each(|cell| is_shown[cell.index()] = true);
            follows
        })
    }

    /// A premise of the step at `place` that none of `steps` concludes.
    fn missing_premise(&self, place: usize, steps: &[usize]) -> Option<CellId> {
        let is_shown = |cell: &CellId| {
            steps
                .iter()
                .any(|&step| self.order[step].conclusions.contains(cell))
        };
        self.order[place]
            .premises
            .iter()
            .copied()
            .find(|cell| !is_shown(cell))
    }

    /// `chosen` in an order that can be told, ending with its first. If it argues in a circle, the
    /// error is the cells that its steps are waiting for.
    fn arrange(&self, chosen: &[usize]) -> Result<Vec<usize>, Vec<CellId>> {
        let mut waiting = chosen.to_vec();
        let mut proof = Vec::new();
        while let Some(next) = waiting
            .iter()
            .rposition(|&place| self.missing_premise(place, &proof).is_none())
        {
            proof.push(waiting.remove(next));
            if next == 0 {
                return Ok(proof);
            }
        }
        Err(waiting
            .iter()
            .filter_map(|&place| self.missing_premise(place, &proof))
            .collect())
    }

    /// The effort of its steps and of finding its `ending` on the board. Of equal ones, that with
    /// fewer cells is easier.
    fn cost(&self, proof: &[usize], ending: usize, wish: Wish) -> Cost {
        let steps = proof.iter().map(|&place| self.order[place]);
        let effort: usize = steps
            .clone()
            .map(|step| {
                if step.kind == Kind::Overlap {
                    OVERLAP_COST
                } else {
                    COUNTING_COST
                }
            })
            .sum();
        let distance = wish.near.map_or(0, |near| {
            wish.size.distance(near, self.order[ending].conclusions[0])
        });
        (
            effort + distance,
            steps
                .map(|step| step.numbers.len() + step.premises.len())
                .sum(),
        )
    }
}

type Cost = (usize, usize);

struct Search<'a> {
    derivation: &'a Derivation<'a>,
    wish: Wish<'a>,
    endings: &'a [usize],
    best: Option<(Cost, Vec<usize>)>,
    tries: usize,
}

impl Search<'_> {
    /// Tries every way to supply what `chosen` lacks, in at most `steps` steps. Its first is the
    /// proof's last, and so supplies nothing.
    fn extend(&mut self, chosen: &mut Vec<usize>, steps: usize) {
        let derivation = self.derivation;
        let lacking = match chosen
            .iter()
            .find_map(|&place| derivation.missing_premise(place, &chosen[1..]))
        {
            Some(cell) => vec![cell],
            None => match derivation.arrange(chosen) {
                Ok(proof) => return self.consider(proof),
                Err(circle) => circle,
            },
        };
        if chosen.len() == steps || self.tries > MOST_TRIES {
            return;
        }
        for &source in lacking
            .iter()
            .flat_map(|cell| &derivation.sources[cell.index()])
        {
            // A step that reaches a goal by itself ends a shorter proof, which is tried apart.
            if !chosen.contains(&source) && !self.endings.contains(&source) {
                self.tries += 1;
                chosen.push(source);
                self.extend(chosen, steps);
                chosen.pop();
            }
        }
    }

    fn consider(&mut self, proof: Vec<usize>) {
        let cost = self
            .derivation
            .cost(&proof, proof[proof.len() - 1], self.wish);
        if self.best.as_ref().is_none_or(|(best, _)| cost < *best) {
            self.best = Some((cost, self.derivation.without_idle_steps(proof)));
        }
    }
}
