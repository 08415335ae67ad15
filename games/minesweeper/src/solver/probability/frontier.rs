//! The unknown cells beside numbers, split into parts that do not constrain each other.

use crate::solver::deduce::Deducer;
use crate::solver::grid::Spot;

/// Up to eight small numbers, without an allocation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    items: [u16; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u16;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.items[..self.len()].iter().map(|&item| item.into())
    }
}

/// Cells that touch the same numbers, and so are interchangeable.
pub struct Group {
    pub spots: Few,
    pub clues: Few,
}

pub struct Clue {
    pub spot: Spot,
    pub need: u8,
    /// Its unknown neighbours.
    pub cells: u8,
    pub groups: Few,
}

/// Clues and groups refer to each other by their places in these lists.
#[derive(Default)]
pub struct Part {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
}

impl Part {
    pub fn cells(&self) -> usize {
        self.groups.iter().map(|group| group.spots.len()).sum()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Nothing,
    Waiting,
    Clue(u16),
    Grouped,
}

/// The parts that `clues` form. Each lists its clues breadth first.
pub fn parts(deducer: &Deducer, clues: &[Spot]) -> Vec<Part> {
    let mut visits = vec![Visit::Nothing; deducer.grid().len()];
    clues.iter().for_each(|&clue| visits[clue] = Visit::Waiting);
    let mut parts = Vec::new();
    for &first in clues {
        if visits[first] == Visit::Waiting {
            parts.push(grow(deducer, first, &mut visits));
        }
    }
    parts
}

fn grow(deducer: &Deducer, first: Spot, visits: &mut [Visit]) -> Part {
    let clue = |spot| Clue {
        spot,
        need: deducer.need(spot) as u8,
        cells: deducer.unknown_count(spot) as u8,
        groups: Few::default(),
    };
    let mut part = Part::default();
    visits[first] = Visit::Clue(0);
    part.clues.push(clue(first));
    let mut next = 0;
    while next < part.clues.len() {
        for spot in deducer.unknown_around(part.clues[next].spot) {
            if visits[spot] == Visit::Grouped {
                continue;
            }
            visits[spot] = Visit::Grouped;
            let mut touched = Few::default();
            for other in deducer.grid().around(spot) {
                if visits[other] == Visit::Waiting {
                    visits[other] = Visit::Clue(part.clues.len() as u16);
                    part.clues.push(clue(other));
                }
                if let Visit::Clue(index) = visits[other] {
                    touched.push(index.into());
                }
            }
            // Neighbours come in reading order, so equal sets of clues are equal lists.
            let twin = part.clues[next]
                .groups
                .iter()
                .find(|&group| part.groups[group].clues == touched);
            let group = twin.unwrap_or_else(|| {
                touched
                    .iter()
                    .for_each(|clue| part.clues[clue].groups.push(part.groups.len()));
                part.groups.push(Group {
                    spots: Few::default(),
                    clues: touched,
                });
                part.groups.len() - 1
            });
            part.groups[group].spots.push(spot);
        }
        next += 1;
    }
    part
}
