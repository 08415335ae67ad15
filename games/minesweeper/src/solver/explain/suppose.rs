//! Following a supposition, one number at a time, to a number that cannot be met.

use super::facts::Facts;
use super::{Chain, Forced, Supposition};
use crate::CellId;

/// A longer trail is no help to a player.
const MOST_FORCED: usize = 60;

/// The number that breaks and the way to it, using only the numbers that `may_use` allows.
pub fn follow(
    facts: &Facts,
    supposed: Supposition,
    may_use: &dyn Fn(CellId) -> bool,
) -> Option<(CellId, Chain)> {
    let mut facts = facts.clone();
    facts.set(supposed.cell, Some(supposed.is_mine));
    let mut trail: Vec<Forced> = Vec::new();
    let mut changed = supposed.cell;
    for next in 0..MOST_FORCED {
        for number in facts
            .size()
            .neighbours(changed)
            .filter(|&cell| may_use(cell))
        {
            let Some(shows) = facts.position.number(number) else {
                continue;
            };
            let unknown: Vec<CellId> = facts.unknown_around(number).collect();
            let least = facts.mines_around(number);
            let most = least + unknown.len() as u8;
            if shows < least || shows > most {
                return Some((number, retrace(&facts, &trail, number, shows < least)));
            }
            if shows == least || shows == most {
                for cell in unknown {
                    facts.set(cell, Some(shows == most));
                    trail.push(Forced {
                        cell,
                        is_mine: shows == most,
                        by: number,
                    });
                }
            }
        }
        changed = trail.get(next)?.cell;
    }
    None
}

/// Keeps only the part of `trail` that leads to `broken`.
fn retrace(facts: &Facts, trail: &[Forced], broken: CellId, too_many: bool) -> Chain {
    // Each number on the way, and whether it was the mines around it that mattered or the safe
    // cells.
    let mut causes = vec![(broken, too_many)];
    let mut forced = Vec::new();
    for &link in trail.iter().rev() {
        let matters = |&(number, is_mine): &(CellId, bool)| {
            is_mine == link.is_mine && facts.size().distance(number, link.cell) == 1
        };
        if causes.iter().any(matters) {
            causes.push((link.by, !link.is_mine));
            forced.push(link);
        }
    }
    forced.reverse();
    Chain { forced, too_many }
}
