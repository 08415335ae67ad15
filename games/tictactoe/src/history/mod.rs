//! Every move tried in a game of either variant, as a tree.

mod prune;

use crate::{Move, MoveError, Position, Variant};

/// A position in one [`History`]. Deleting a branch does not change the ids of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The empty board.
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    position: Position,
    /// The position before, and the move made there.
    origin: Option<(NodeId, Move)>,
    /// The child visited last, so that going back and then forward stays on one line.
    next: Option<NodeId>,
    /// A node's children form a chain, oldest first. With no `Vec` in a node, cloning a history
    /// is one allocation.
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    is_deleted: bool,
}

impl Node {
    fn new(position: Position, origin: Option<(NodeId, Move)>) -> Self {
        Self {
            position,
            origin,
            next: None,
            first_child: None,
            next_sibling: None,
            is_deleted: false,
        }
    }
}

/// The tree, the line through it that is being followed, and a place on that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    nodes: Vec<Node>,
    current: NodeId,
    moves: usize,
    endings: usize,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Variant::Classic)
    }
}

impl History {
    /// The most moves on all the lines of an Ultimate game. The classic tree has an end of its
    /// own, at 549,945.
    pub const MAX_ULTIMATE_MOVES: usize = 5_000;

    pub fn new(variant: Variant) -> Self {
        Self {
            nodes: vec![Node::new(variant.start(), None)],
            current: NodeId::ROOT,
            moves: 0,
            endings: 0,
        }
    }

    pub fn variant(&self) -> Variant {
        self.position().variant()
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The position being shown.
    pub fn position(&self) -> Position {
        self.position_at(self.current)
    }

    pub fn position_at(&self, node: NodeId) -> Position {
        self.node(node).position
    }

    /// The move that led to `node`; `None` for the start.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        Some(self.node(node).origin?.1)
    }

    /// The moves from the start to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<Move> {
        let ancestors = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<_> = ancestors.filter_map(|node| self.move_at(node)).collect();
        path.reverse();
        path
    }

    /// Whether `node` is in the tree. One that was deleted is not.
    pub fn has(&self, node: NodeId) -> bool {
        self.nodes
            .get(node.index())
            .is_some_and(|node| !node.is_deleted)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.node(node).origin?.0)
    }

    /// Oldest first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.node(node).first_child, |&child| {
            self.node(child).next_sibling
        })
    }

    /// The other moves that were tried in place of the one that led to `node`.
    pub fn alternatives(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let siblings = self
            .parent(node)
            .into_iter()
            .flat_map(|parent| self.children(parent));
        siblings.filter(move |&other| other != node)
    }

    /// `top` and all that follows from it, depth first: a node, then each child's branch in turn.
    pub fn branch(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(top), move |&node| {
            let ancestors = std::iter::successors(Some(node), |&node| self.parent(node));
            let mut within = ancestors.take_while(|&node| node != top);
            self.node(node)
                .first_child
                .or_else(|| within.find_map(|node| self.node(node).next_sibling))
        })
    }

    /// The line being followed, from the empty board through the current position to its end.
    pub fn line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&node| self.node(node).next)
    }

    /// The last position of the line being followed.
    pub fn end(&self) -> NodeId {
        self.line().last().unwrap_or(NodeId::ROOT)
    }

    /// How many different finished games the tree holds.
    pub fn endings(&self) -> usize {
        self.endings
    }

    /// How many moves the tree holds, on all its lines.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Whether the tree can take no new move.
    pub fn is_full(&self) -> bool {
        self.variant() == Variant::Ultimate && self.moves >= Self::MAX_ULTIMATE_MOVES
    }

    /// Whether every line of `part` is in this tree too.
    pub fn contains(&self, part: &Self) -> bool {
        let holds = |path: Vec<Move>| {
            path.into_iter()
                .try_fold(NodeId::ROOT, |node, mv| self.child(node, mv))
                .is_some()
        };
        self.variant() == part.variant() && part.leaves().all(|leaf| holds(part.path_to(leaf)))
    }

    /// Plays from the current position. A move tried before is followed; a new one branches.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let child = match self.child(self.current, mv) {
            Some(known) => known,
            None => self.add_child(self.current, mv)?,
        };
        self.go_to(child);
        Ok(())
    }

    /// Shows `node` and follows the line through it. A node that is not in the tree is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if !self.has(node) {
            return;
        }
        self.current = node;
        let mut child = node;
        while let Some(parent) = self.parent(child) {
            self.node_mut(parent).next = Some(child);
            child = parent;
        }
    }

    /// Shows the position after `number` moves of the line, or its last.
    pub fn go_to_move(&mut self, number: usize) {
        self.current = self
            .line()
            .take(number.saturating_add(1))
            .last()
            .unwrap_or(NodeId::ROOT);
    }

    /// The move that follows the current position on the line.
    pub fn next_move(&self) -> Option<Move> {
        self.move_at(self.node(self.current).next?)
    }

    /// Whether any line is longer than `moves`.
    pub(crate) fn goes_beyond(&self, moves: usize) -> bool {
        self.branch(NodeId::ROOT)
            .any(|node| self.position_at(node).moves_played() > moves)
    }

    /// The end of every line, in the order of [`branch`](Self::branch).
    pub(crate) fn leaves(&self) -> impl Iterator<Item = NodeId> {
        self.branch(NodeId::ROOT)
            .filter(|&node| self.node(node).first_child.is_none())
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }

    /// Where `mv` has led from `parent`, if it was ever played there.
    pub fn child(&self, parent: NodeId, mv: Move) -> Option<NodeId> {
        self.children(parent)
            .find(|&child| self.move_at(child) == Some(mv))
    }

    fn add_child(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        let position = self.position_at(parent).play(mv)?;
        if self.is_full() {
            return Err(MoveError::HistoryFull);
        }
        let child = NodeId(self.nodes.len() as u32);
        match self.children(parent).last() {
            Some(youngest) => self.node_mut(youngest).next_sibling = Some(child),
            None => self.node_mut(parent).first_child = Some(child),
        }
        self.nodes.push(Node::new(position, Some((parent, mv))));
        self.moves += 1;
        self.endings += usize::from(position.is_over());
        Ok(child)
    }
}
