//! Where each position stands in the drawn tree.

use tictactoe::{History, NodeId, Variant};

use super::State;

/// Moves run from left to right. Each line has a row, from where it forks off to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub node: NodeId,
    pub column: usize,
    pub row: usize,
    /// The row of the place before, which is one column to the left.
    pub parent_row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// Row by row. A position's oldest continuation stays on its row, so that a new move shifts nothing
/// above it.
///
/// Ultimate has too many moves for a picture of each, so there only the start, the forks and the
/// ends have places.
fn played_places(history: &History) -> Vec<Place> {
    let draws_every_move = history.variant() == Variant::Classic;
    let mut places = Vec::new();
    // For each position on the way to the latest, its place or the last before it.
    let mut path: Vec<Place> = Vec::new();
    let mut row = 0;
    for node in history.branch(NodeId::ROOT) {
        let step = history.position_at(node).moves_played();
        if step < path.len() {
            row += 1;
            path.truncate(step);
        }
        match path.last().copied() {
            Some(before) if !draws_every_move && history.children(node).count() == 1 => {
                path.push(before)
            }
            before => {
                let column = before.map_or(0, |before| before.column + 1);
                let place = Place {
                    node,
                    column,
                    row,
                    parent_row: before.map_or(0, |before| before.row),
                };
                places.push(place);
                path.push(place);
            }
        }
    }
    places
}

impl State {
    /// The better line comes last, on a row under all the others, so that no line of the game makes
    /// way for it.
    pub fn places(&self) -> Vec<Place> {
        let mut places = played_places(self.history());
        let Some(line) = &self.review.better_line else {
            return places;
        };
        let free_row = places.last().map_or(0, |place| place.row + 1);
        let mut before = places[0];
        for &mv in &line.moves {
            let Some(node) = self.tree().child(before.node, mv) else {
                break;
            };
            before = places
                .iter()
                .copied()
                .find(|place| place.node == node)
                .unwrap_or_else(|| {
                    let is_only_way_on = self.tree().children(before.node).count() == 1;
                    let row = if is_only_way_on { before.row } else { free_row };
                    places.push(Place {
                        node,
                        column: before.column + 1,
                        row,
                        parent_row: before.row,
                    });
                    places[places.len() - 1]
                });
        }
        places
    }

    /// Of `places`, that of the position on show, or else the next along its line.
    pub fn current_place(&self, places: &[Place]) -> Option<Place> {
        let mut ahead = self.tree().line().skip(self.step());
        ahead
            .find_map(|node| places.iter().find(|place| place.node == node))
            .copied()
    }

    /// The nearest place in the same column on another line, or else the nearest of all that way.
    pub(super) fn place_across(&self, direction: Direction) -> Option<NodeId> {
        let places = self.places();
        let here = self.current_place(&places)?;
        let lies_that_way = |place: &&Place| match direction {
            Direction::Up => place.row < here.row,
            Direction::Down => place.row > here.row,
        };
        let distance = |place: &&Place| {
            (
                place.column.abs_diff(here.column),
                place.row.abs_diff(here.row),
            )
        };
        places
            .iter()
            .filter(lies_that_way)
            .min_by_key(distance)
            .map(|place| place.node)
    }
}
