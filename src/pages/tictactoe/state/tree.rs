//! Where each position stands in the drawn tree.

use tictactoe::{History, NodeId};

/// Moves run from left to right. Each line has a row, from where it forks off to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub node: NodeId,
    pub column: usize,
    pub row: usize,
    /// The row of the position before.
    pub parent_row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// Row by row. A position's oldest continuation stays on its row, so that a new move shifts nothing above it.
pub fn places(history: &History) -> Vec<Place> {
    let mut places = Vec::new();
    // The row of each position on the way to the latest.
    let mut path: Vec<usize> = Vec::new();
    let mut row = 0;
    for node in history.branch(NodeId::ROOT) {
        let column = history.position_at(node).moves_played();
        if column < path.len() {
            row += 1;
            path.truncate(column);
        }
        places.push(Place { node, column, row, parent_row: path.last().copied().unwrap_or(0) });
        path.push(row);
    }
    places
}

/// The nearest position after as many moves on another line, or else the nearest of all that way.
pub fn across(history: &History, direction: Direction) -> Option<NodeId> {
    let places = places(history);
    let here = *places.iter().find(|place| place.node == history.current())?;
    let lies_that_way = |place: &&Place| match direction {
        Direction::Up => place.row < here.row,
        Direction::Down => place.row > here.row,
    };
    let distance = |place: &&Place| (place.column.abs_diff(here.column), place.row.abs_diff(here.row));
    places.iter().filter(lies_that_way).min_by_key(distance).map(|place| place.node)
}
