//! Every move tried in a game, as a tree.

use crate::{Blunder, Board, IllegalMove, Square};

/// A position in one [`History`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

const ROOT: NodeId = NodeId(0);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    board: Board,
    /// The position before, and the move made there.
    origin: Option<(NodeId, Square)>,
    /// The child visited last, so that going back and then forward stays on one line.
    next: Option<NodeId>,
    /// A node's children form a chain, oldest first. With no `Vec` in a node, cloning a history
    /// is one allocation.
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// The tree, the line through it that is being followed, and a place on that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    nodes: Vec<Node>,
    current: NodeId,
    endings: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], current: ROOT, endings: 0 }
    }
}

impl History {
    /// The position being shown.
    pub fn board(&self) -> Board {
        self.board_at(self.current)
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    pub fn board_at(&self, node: NodeId) -> Board {
        self.nodes[node.index()].board
    }

    /// The move that led to `node`; `None` for the start.
    pub fn square_at(&self, node: NodeId) -> Option<Square> {
        Some(self.nodes[node.index()].origin?.1)
    }

    pub fn blunder_at(&self, node: NodeId) -> Option<Blunder> {
        let (parent, square) = self.nodes[node.index()].origin?;
        self.board_at(parent).blunder(square)
    }

    /// The line being followed, from the empty board through the current position to its end.
    pub fn line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(ROOT), |node| self.nodes[node.index()].next)
    }

    /// The other moves that were tried in place of the one that led to `node`.
    pub fn alternatives(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let siblings = self.parent(node).into_iter().flat_map(|parent| self.children(parent));
        siblings.filter(move |&other| other != node)
    }

    /// Plays from the current position. A move tried before is followed; a new one branches.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let board = self.board().play(square)?;
        let known = self.children(self.current).find(|&child| self.square_at(child) == Some(square));
        let child = match known {
            Some(child) => child,
            None => self.add_child(self.current, square, board),
        };
        self.go_to(child);
        Ok(())
    }

    /// Shows `node` and follows the line through it. A node of another history is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if node.index() >= self.nodes.len() {
            return;
        }
        self.current = node;
        let mut child = node;
        while let Some(parent) = self.parent(child) {
            self.nodes[parent.index()].next = Some(child);
            child = parent;
        }
    }

    /// Shows the position after `number` moves of the line, or its last.
    pub fn go_to_move(&mut self, number: usize) {
        self.current = self.line().take(number.saturating_add(1)).last().unwrap_or(ROOT);
    }

    /// The move that follows the current position on the line.
    pub(crate) fn next_square(&self) -> Option<Square> {
        self.square_at(self.nodes[self.current.index()].next?)
    }

    /// How many different finished games the tree holds.
    pub fn endings(&self) -> usize {
        self.endings
    }

    /// How many moves the tree holds, on all its lines.
    pub fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether any line is longer than `moves`.
    pub(crate) fn goes_beyond(&self, moves: usize) -> bool {
        self.nodes.iter().any(|node| node.board.moves_played() > moves)
    }

    /// The end of every line, ordered so that playing them in turn rebuilds every `next`.
    pub(crate) fn leaves(&self) -> Vec<NodeId> {
        let mut leaves = Vec::new();
        let mut pending = vec![ROOT];
        while let Some(node) = pending.pop() {
            match self.nodes[node.index()].next {
                Some(next) => pending.extend(std::iter::once(next).chain(self.alternatives(next))),
                None => leaves.push(node),
            }
        }
        leaves
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.nodes[node.index()].origin?.0)
    }

    fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.nodes[node.index()].first_child, |child| self.nodes[child.index()].next_sibling)
    }

    fn add_child(&mut self, parent: NodeId, square: Square, board: Board) -> NodeId {
        // The whole tree of tic-tac-toe has 549,946 nodes.
        let child = NodeId(self.nodes.len() as u32);
        match self.children(parent).last() {
            Some(youngest) => self.nodes[youngest.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
        self.nodes.push(Node { board, origin: Some((parent, square)), ..Node::default() });
        if board.is_over() {
            self.endings += 1;
        }
        child
    }
}
