//! Where each position stands in the drawn tree.

use tictactoe::{History, NodeId, Variant};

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

/// Row by row. A position's oldest continuation stays on its row, so that a new move shifts nothing above it.
///
/// Ultimate has too many moves for a picture of each, so there only the start, the forks and the ends have places.
pub fn places(history: &History) -> Vec<Place> {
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
            Some(before) if !draws_every_move && history.children(node).count() == 1 => path.push(before),
            before => {
                let column = before.map_or(0, |before| before.column + 1);
                let place = Place { node, column, row, parent_row: before.map_or(0, |before| before.row) };
                places.push(place);
                path.push(place);
            }
        }
    }
    places
}

/// The place of the position on show, or else the next along its line.
pub fn current_place(history: &History, places: &[Place]) -> Option<Place> {
    let mut ahead = history.line().skip(history.position().moves_played());
    ahead.find_map(|node| places.iter().find(|place| place.node == node)).copied()
}

/// The nearest place in the same column on another line, or else the nearest of all that way.
pub fn across(history: &History, direction: Direction) -> Option<NodeId> {
    let places = places(history);
    let here = current_place(history, &places)?;
    let lies_that_way = |place: &&Place| match direction {
        Direction::Up => place.row < here.row,
        Direction::Down => place.row > here.row,
    };
    let distance = |place: &&Place| (place.column.abs_diff(here.column), place.row.abs_diff(here.row));
    places.iter().filter(lies_that_way).min_by_key(distance).map(|place| place.node)
}
