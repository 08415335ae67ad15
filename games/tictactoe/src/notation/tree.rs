//! A whole tree in digits and `-`, which a link can carry unescaped.
//!
//! The fields are the move being shown and the line being followed, and then two for each line: how
//! many moves it shares with the line before, and the rest of its moves. So `2-1-0-4081-1-2` shows
//! move 2 of the first of the lines `4081` and `42`.

use super::TextError;
use crate::{History, NodeId, Variant};

impl History {
    /// The longest text that [`from_tree`](Self::from_tree) reads. A move takes at most six
    /// characters, so every Ultimate game fits.
    pub const MAX_TREE_TEXT: usize = 32_000;

    /// Every line, in the order of [`children`](Self::children).
    pub fn to_tree(&self) -> String {
        let end = self.end();
        let mut text = String::new();
        let mut lines = 0;
        let mut followed = 0;
        let mut previous = None;
        for node in self.branch(NodeId::ROOT) {
            let Some(mv) = self.move_at(node) else {
                continue;
            };
            if self.parent(node) != previous {
                text += &format!("-{}-", self.position_at(node).moves_played() - 1);
                lines += 1;
            }
            if node == end {
                followed = lines;
            }
            text += &self.variant().write_move(mv);
            previous = Some(node);
        }
        format!("{}-{followed}{text}", self.position().moves_played())
    }

    pub fn from_tree(variant: Variant, text: &str) -> Result<Self, TextError> {
        if text.len() > Self::MAX_TREE_TEXT {
            return Err(TextError::TooLong);
        }
        let mut fields = text.split('-');
        let shown = fields
            .next()
            .and_then(read_count)
            .ok_or(TextError::BadPlace)?;
        let followed = fields
            .next()
            .and_then(read_count)
            .ok_or(TextError::BadPlace)?;

        let mut history = Self::new(variant);
        // Line 0 is the empty board, for a tree with no moves.
        let mut ends = vec![NodeId::ROOT];
        while let Some(shared) = fields.next() {
            let bad_branch = TextError::BadBranch { line: ends.len() };
            let shared =
                read_count(shared).filter(|&shared| shared <= history.position().moves_played());
            let moves = fields.next().filter(|moves| !moves.is_empty());
            history.go_to_move(shared.ok_or(bad_branch)?);
            history.play_line(moves.ok_or(bad_branch)?)?;
            ends.push(history.current());
        }

        history.go_to(*ends.get(followed).ok_or(TextError::BadPlace)?);
        if shown > history.position().moves_played() {
            return Err(TextError::BadPlace);
        }
        history.go_to_move(shown);
        Ok(history)
    }
}

fn read_count(field: &str) -> Option<usize> {
    field.parse().ok()
}
