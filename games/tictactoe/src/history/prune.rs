//! Deleting a branch, and taking that back.

use super::{History, NodeId};
use crate::MoveError;

impl History {
    /// Any position in the tree can go, but for the empty board.
    pub fn can_delete(&self, node: NodeId) -> bool {
        node != NodeId::ROOT && self.has(node)
    }

    /// Removes `top` and all that follows from it. If the position on show is among them, the one
    /// before `top` is shown.
    ///
    /// The nodes are unlinked but keep their places, so an id that a view still holds stays safe to
    /// read and never comes to mean another position.
    pub fn delete(&mut self, top: NodeId) {
        if !self.has(top) {
            return;
        }
        let Some(parent) = self.parent(top) else {
            return;
        };

        let branch: Vec<_> = self.branch(top).collect();
        for node in branch {
            self.node_mut(node).is_deleted = true;
            self.moves -= 1;
            self.endings -= usize::from(self.position_at(node).is_over());
        }
        self.unlink(parent, top);
        if !self.has(self.current) {
            self.current = parent;
        }
    }

    /// Adds every line of `other`, and stays on the position that is on show. Merging the tree as
    /// it is now into the tree as it was undoes a deletion, and keeps the moves made since.
    pub fn merge(&mut self, other: &Self) -> Result<(), MoveError> {
        let (shown, end) = (self.current, self.end());
        for leaf in other.leaves() {
            self.current = NodeId::ROOT;
            for mv in other.path_to(leaf) {
                self.play(mv)?;
            }
        }
        self.go_to(end);
        self.current = shown;
        Ok(())
    }

    /// Only the line being followed, at the same position.
    pub fn without_branches(mut self) -> Self {
        let others: Vec<_> = self
            .line()
            .flat_map(|node| self.alternatives(node))
            .collect();
        for other in others {
            self.delete(other);
        }
        self
    }

    /// The first position that the line being followed shares with no other line. `None` if the
    /// tree has only one.
    pub fn branch_start(&self) -> Option<NodeId> {
        self.line()
            .filter(|&node| self.alternatives(node).next().is_some())
            .last()
    }

    fn unlink(&mut self, parent: NodeId, child: NodeId) {
        let younger = self.node(child).next_sibling;
        match self
            .children(parent)
            .take_while(|&sibling| sibling != child)
            .last()
        {
            Some(older) => self.node_mut(older).next_sibling = younger,
            None => self.node_mut(parent).first_child = younger,
        }
        if self.node(parent).next == Some(child) {
            self.node_mut(parent).next = self.children(parent).last();
        }
    }
}
