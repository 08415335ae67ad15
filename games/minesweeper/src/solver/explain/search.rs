//! The shortest choice of inferences that reaches a goal.

use std::collections::VecDeque;

use super::inference::{Inference, Kind};
use crate::CellId;

/// Proofs up to this long are searched for exhaustively, within [`MOST_TRIES`].
const MOST_STEPS: usize = 8;
const MOST_TRIES: usize = 20_000;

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
            inference.premises.iter().for_each(|cell| needed_by[cell.index()].push(index));
        }
        let mut missing: Vec<usize> = inferences.iter().map(|inference| inference.premises.len()).collect();
        let mut ready: VecDeque<usize> = (0..inferences.len()).filter(|&index| missing[index] == 0).collect();
        let mut derivation = Self { order: Vec::new(), sources: vec![Vec::new(); area] };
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

    /// A proof of any one of `goals`: the fewest steps, then the simplest rules, then the fewest cells.
    pub fn shortest_proof(&self, goals: &[CellId]) -> Option<Vec<Inference>> {
        let mut endings = vec![false; self.order.len()];
        goals.iter().flat_map(|goal| &self.sources[goal.index()]).for_each(|&place| endings[place] = true);
        let endings: Vec<usize> = (0..endings.len()).filter(|&place| endings[place]).collect();

        let mut search = Search { derivation: self, best: self.first_proof(*endings.first()?), tries: 0 };
        // A proof this long is a mine count, where there is nothing to gain and much to try.
        let is_hopeless = search.best.len() > 3 * MOST_STEPS;
        for steps in 1..=MOST_STEPS {
            if is_hopeless || steps > search.best.len() {
                break;
            }
            for &ending in &endings {
                search.extend(&mut vec![ending], steps);
            }
        }
        Some(search.best.iter().map(|&place| self.order[place].clone()).collect())
    }

    /// The proof that takes each premise from where it was first found, less any step it can spare.
    fn first_proof(&self, ending: usize) -> Vec<usize> {
        let mut is_used = vec![false; ending + 1];
        is_used[ending] = true;
        for place in (0..=ending).rev() {
            if is_used[place] {
                self.order[place].premises.iter().for_each(|cell| is_used[self.sources[cell.index()][0]] = true);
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
            let Inference { premises, conclusions, .. } = self.order[place];
            let follows = premises.iter().all(|cell| is_shown[cell.index()]);
            conclusions.iter().for_each(|cell| is_shown[cell.index()] = true);
            follows
        })
    }

    /// A premise of the step at `place` that none of `steps` concludes.
    fn missing_premise(&self, place: usize, steps: &[usize]) -> Option<CellId> {
        let is_shown = |cell: &CellId| steps.iter().any(|&step| self.order[step].conclusions.contains(cell));
        self.order[place].premises.iter().copied().find(|cell| !is_shown(cell))
    }

    /// `chosen` in an order that can be told, ending with its first. `None` if it argues in a circle.
    fn arrange(&self, chosen: &[usize]) -> Option<Vec<usize>> {
        let mut waiting = chosen.to_vec();
        let mut proof = Vec::new();
        while let Some(next) = waiting.iter().rposition(|&place| self.missing_premise(place, &proof).is_none()) {
            proof.push(waiting.remove(next));
            if next == 0 {
                return Some(proof);
            }
        }
        None
    }

    fn cost(&self, proof: &[usize]) -> (usize, usize, usize) {
        let steps = proof.iter().map(|&place| self.order[place]);
        let overlaps = steps.clone().filter(|step| step.kind == Kind::Overlap).count();
        let cells = steps.map(|step| step.numbers.len() + step.premises.len()).sum();
        (proof.len(), overlaps, cells)
    }
}

struct Search<'a> {
    derivation: &'a Derivation<'a>,
    best: Vec<usize>,
    tries: usize,
}

impl Search<'_> {
    /// Tries every way to supply what `chosen` lacks, in at most `steps` steps. Its first is the
    /// proof's last, and so supplies nothing.
    fn extend(&mut self, chosen: &mut Vec<usize>, steps: usize) {
        let derivation = self.derivation;
        match chosen.iter().find_map(|&place| derivation.missing_premise(place, &chosen[1..])) {
            Some(_) if chosen.len() == steps || self.tries > MOST_TRIES => {}
            Some(cell) => {
                for &source in &derivation.sources[cell.index()] {
                    self.tries += 1;
                    chosen.push(source);
                    self.extend(chosen, steps);
                    chosen.pop();
                }
            }
            None => {
                if derivation.cost(chosen) < derivation.cost(&self.best)
                    && let Some(proof) = derivation.arrange(chosen)
                {
                    self.best = derivation.without_idle_steps(proof);
                }
            }
        }
    }
}
