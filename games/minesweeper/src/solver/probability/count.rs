//! Counts a sweep's paths by their number of mines, forward and then backward.

use std::ops::Range;

use super::frontier::Part;
use super::sweep::{Edge, Sweep};
use super::weight::Weight;

/// `WAYS[n][k]` is the number of ways to put `k` mines in `n` cells.
const WAYS: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let n = index / 9;
        let k = index % 9;
        if k == 0 {
            table[n][k] = 1.0;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        index += 1;
    }
    table
};

/// The weight of the layouts in which one given cell is a mine, and in which it is safe.
#[derive(Clone, Copy)]
pub struct Split<W> {
    pub mine: W,
    pub safe: W,
}

/// The numbers of mines with which a state can be reached, and where their counts are kept.
#[derive(Clone, Copy)]
struct Span {
    least: u16,
    most: u16,
    offset: u32,
}

impl Span {
    fn slots(self) -> Range<usize> {
        self.offset as usize
            ..self.offset as usize + usize::from((self.most + 1).saturating_sub(self.least))
    }
}

pub struct Counts<W> {
    sweep: Sweep,
    spans: Vec<Span>,
    /// For each state and number of mines so far, the ways to get there.
    forward: Vec<W>,
}

impl<W: Weight> Counts<W> {
    /// `None` if it would take more than `most_counts` numbers.
    pub fn new(part: &Part, sweep: Sweep, most_counts: usize) -> Option<Self> {
        let mut spans = vec![
            Span {
                least: u16::MAX,
                most: 0,
                offset: 0
            };
            sweep.states
        ];
        spans[0].least = 0;
        for edge in &sweep.edges {
            let from = spans[edge.from as usize];
            let to = &mut spans[edge.to as usize];
            to.least = to.least.min(from.least + u16::from(edge.mines));
            to.most = to.most.max(from.most + u16::from(edge.mines));
        }
        let mut total = 0;
        for span in &mut spans {
            span.offset = total as u32;
            total = Some(span.slots().end).filter(|&total| total <= most_counts)?;
        }

        let mut forward = vec![W::from(0.0); total];
        forward[0] = W::from(1.0);
        for edge in &sweep.edges {
            let (source, target, ways) = connect(part, &spans, edge);
            let (earlier, later) = forward.split_at_mut(target);
            for (to, &from) in later.iter_mut().zip(&earlier[source]) {
                *to = *to + from * ways;
            }
        }
        Some(Self {
            sweep,
            spans,
            forward,
        })
    }

    pub fn edges_tried(&self) -> usize {
        self.sweep.work
    }

    pub fn len(&self) -> usize {
        self.forward.len()
    }

    pub fn least_mines(&self) -> usize {
        self.spans[self.sweep.states - 1].least.into()
    }

    /// The ways to fill the part with `least_mines`, with one more, and so on.
    pub fn totals(&self) -> &[W] {
        &self.forward[self.spans[self.sweep.states - 1].slots()]
    }

    /// A split for each group, where `outside` gives, for each of [`Self::totals`], the ways to
    /// fill the rest of the board.
    pub fn splits(&self, part: &Part, outside: &[W]) -> Vec<Split<W>> {
        let zero = W::from(0.0);
        let mut splits = vec![
            Split {
                mine: zero,
                safe: zero
            };
            part.groups.len()
        ];
        let mut backward = vec![zero; self.len() - outside.len()];
        backward.extend_from_slice(outside);
        for edge in self.sweep.edges.iter().rev() {
            let (source, target, ways) = connect(part, &self.spans, edge);
            let (earlier, later) = backward.split_at_mut(target);
            let mut through = zero;
            for ((from, &to), &before) in earlier[source.clone()]
                .iter_mut()
                .zip(&*later)
                .zip(&self.forward[source])
            {
                let onward = to * ways;
                *from = *from + onward;
                through = through + before * onward;
            }
            let (cells, split) = (
                part.groups[usize::from(edge.group)].spots.len(),
                &mut splits[usize::from(edge.group)],
            );
            split.mine = split.mine + through * W::from(f64::from(edge.mines));
            split.safe = split.safe + through * W::from(cells as f64 - f64::from(edge.mines));
        }
        splits
    }
}

/// The counts that an edge leaves from, the first that it adds to, and its own number of ways.
fn connect<W: Weight>(part: &Part, spans: &[Span], edge: &Edge) -> (Range<usize>, usize, W) {
    let from = spans[edge.from as usize];
    let to = spans[edge.to as usize];
    let target = to.offset as usize + usize::from(from.least + u16::from(edge.mines) - to.least);
    let cells = part.groups[usize::from(edge.group)].spots.len();
    (
        from.slots(),
        target,
        W::from(WAYS[cells][usize::from(edge.mines)]),
    )
}
