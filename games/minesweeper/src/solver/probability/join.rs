//! Independent parts still share one thing: the total number of mines.

use super::count::Split;
use super::weight::{Weight, binomials};

pub struct Joined<W> {
    pub layouts: W,
    /// For each part and each of its totals, the ways to fill everything else.
    pub outside: Vec<Vec<W>>,
    /// The split of a cell that touches no number.
    pub free: Split<W>,
    pub work: usize,
}

/// Shares `spare_mines` among the parts, beyond the least that each holds, and the free cells.
pub fn join<W: Weight>(
    totals: &[&[W]],
    free_cells: usize,
    spare_mines: usize,
) -> Option<Joined<W>> {
    let zero = W::from(0.0);
    // For each part, the ways for the parts before it to take 0, 1, ... spare mines.
    let mut before = Vec::with_capacity(totals.len());
    let mut all = vec![W::from(1.0)];
    for totals in totals {
        let mut next = vec![zero; all.len() + totals.len() - 1];
        for (taken, &ways) in totals.iter().enumerate() {
            next[taken..]
                .iter_mut()
                .zip(&all)
                .for_each(|(sum, &earlier)| *sum = *sum + earlier * ways);
        }
        before.push(std::mem::replace(&mut all, next));
    }

    let free_ways = binomials::<W>(free_cells, spare_mines);
    let mut layouts = zero;
    let mut free = Split {
        mine: zero,
        safe: zero,
    };
    let mut after = vec![zero; all.len()];
    for taken in
        (0..all.len().min(spare_mines + 1)).filter(|taken| spare_mines - taken <= free_cells)
    {
        let left = spare_mines - taken;
        after[taken] = free_ways[left];
        let ways = all[taken] * free_ways[left];
        layouts = layouts + ways;
        free.mine = free.mine + ways * W::from(left as f64);
        free.safe = free.safe + ways * W::from((free_cells - left) as f64);
    }

    let dot = |a: &[W], b: &[W]| a.iter().zip(b).fold(zero, |sum, (&a, &b)| sum + a * b);
    let mut outside = vec![Vec::new(); totals.len()];
    for ((totals, before), outside) in totals.iter().zip(&before).zip(&mut outside).rev() {
        *outside = (0..totals.len())
            .map(|taken| dot(before, &after[taken..]))
            .collect();
        after = (0..before.len())
            .map(|taken| dot(totals, &after[taken..]))
            .collect();
    }
    let work = before.iter().map(Vec::len).sum();
    (!layouts.is_zero()).then_some(Joined {
        layouts,
        outside,
        free,
        work,
    })
}
