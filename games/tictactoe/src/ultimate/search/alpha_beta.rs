//! One search to a given depth: negamax with null windows, which cuts unlikely moves short.
//!
//! A move that is cut short counts as an estimate, and no estimate reaches the score of a win or
//! a loss. So a win or loss that the search reports is proven, whatever it left out.

use std::cmp::Reverse;

use super::node::Node;
use super::score::{INFINITE, MAX_ESTIMATE, Score, decided_by_move, is_loss, win_on_move};
use super::stop::{Stopped, Timekeeper};
use super::table::{Bound, Entry, SOLVED};
use super::{Finding, MAX_DEPTH, Search};
use crate::{Move, Square, Status};

/// How far an estimate is assumed to rise at most, for each move that is searched beyond it.
const RECOVERY_PER_MOVE: Score = 50;

#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    score: Score,
}

impl Choice {
    /// A placeholder that any legal move replaces.
    fn worst() -> Self {
        Self {
            mv: Square::at(0).into(),
            score: -INFINITE,
        }
    }

    fn keep_better(&mut self, mv: Move, score: Score) {
        if score > self.score {
            *self = Self { mv, score };
        }
    }
}

pub(super) struct AlphaBeta<'a> {
    search: &'a mut Search,
    timekeeper: Timekeeper<'a>,
    /// How often an estimate was relied on. A result is solved if this did not grow meanwhile.
    estimates: u64,
    /// The moves still to try at each level of the recursion, so that no level allocates.
    pending: Vec<Choice>,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(search: &'a mut Search, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            search,
            timekeeper: Timekeeper::new(should_stop),
            estimates: 0,
            pending: Vec::new(),
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.timekeeper.has_stopped()
    }

    /// Brings the best of `moves` to the front, where the next depth tries it first. If time runs
    /// out, the finding is the best of the moves that were finished.
    pub fn search_root(&mut self, root: &Node, moves: &mut [Move], depth: u8) -> Option<Finding> {
        let estimates_before = self.estimates;
        let mut best: Option<Finding> = None;
        for rank in 0..moves.len() {
            let alpha = best.map_or(-INFINITE, |finding| finding.score);
            let Ok(score) = self.search_move(root, moves[rank], rank, depth, alpha, INFINITE)
            else {
                // An untried move may yet escape a loss, so the loss is not proven.
                return best.filter(|finding| !is_loss(finding.score));
            };
            if score > alpha {
                best = Some(Finding {
                    best: moves[rank],
                    score,
                    is_solved: false,
                });
                moves[..=rank].rotate_right(1);
            }
        }
        best.map(|finding| Finding {
            is_solved: self.estimates == estimates_before,
            ..finding
        })
    }

    fn search_node(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.timekeeper.check()?;
        if depth == 0 {
            return Ok(self.leaf_score(node));
        }
        if let Some(score) = self.certain_score(node) {
            return Ok(score);
        }
        let known = self.search.table.get(node.hash());
        // Estimates would otherwise be handed from depth to depth for ever, and a draw never
        // proven.
        let reaches_the_end = usize::from(depth) + node.board.moves_played() >= MAX_DEPTH.into();
        let is_trusted = |entry: &Entry| entry.depth == SOLVED || !reaches_the_end;
        if let Some(entry) =
            known.filter(|entry| is_trusted(entry) && entry.settles(depth, alpha, beta))
        {
            self.estimates += u64::from(entry.depth != SOLVED);
            return Ok(entry.score);
        }

        let estimates_before = self.estimates;
        let Choice { mv: best, score } = if depth == 1 {
            self.search_leaves(node, beta)
        } else {
            self.search_moves(node, known.map(|entry| entry.best), depth, alpha, beta)?
        };
        let depth = if self.estimates == estimates_before {
            SOLVED
        } else {
            depth
        };
        let bound = Bound::of(score, alpha, beta);
        self.search.table.insert(Entry {
            hash: node.hash(),
            score,
            bound,
            depth,
            best,
        });
        Ok(score)
    }

    /// One move from the horizon, sorting the moves would cost as much as trying them.
    fn search_leaves(&mut self, node: &Node, beta: Score) -> Choice {
        let mut best = Choice::worst();
        for mv in node.board.legal_moves() {
            let child = self.play(node, mv);
            best.keep_better(mv, -self.leaf_score(&child));
            if best.score >= beta {
                break;
            }
        }
        best
    }

    /// `favourite` was best in an earlier search, and often spares sorting the rest.
    fn search_moves(
        &mut self,
        node: &Node,
        favourite: Option<Move>,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Choice, Stopped> {
        let mut best = Choice::worst();
        if let Some(mv) = favourite {
            best.keep_better(mv, self.search_move(node, mv, 0, depth, alpha, beta)?);
            if best.score >= beta {
                return Ok(best);
            }
        }

        let start = self.pending.len();
        self.queue_moves(node, favourite);
        let first_rank = usize::from(favourite.is_some());
        for (rank, index) in (first_rank..).zip(start..self.pending.len()) {
            let Choice { mv, score: guess } = self.pending[index];
            let alpha = alpha.max(best.score);
            if rank > 0 && is_futile(guess, depth, alpha) {
                // The moves after it look no better. Keeping the guess stops this passing for a
                // proven loss.
                self.estimates += u64::from(!is_loss(guess));
                best.keep_better(mv, guess);
                break;
            }
            best.keep_better(mv, self.search_move(node, mv, rank, depth, alpha, beta)?);
            if best.score >= beta {
                break;
            }
        }
        self.pending.truncate(start);
        Ok(best)
    }

    /// Adds the legal moves to `pending`, the most promising first.
    fn queue_moves(&mut self, node: &Node, except: Option<Move>) {
        let start = self.pending.len();
        for mv in node.board.legal_moves().filter(|&mv| Some(mv) != except) {
            let child = self.play(node, mv);
            let score = -self
                .certain_score(&child)
                .unwrap_or_else(|| self.estimate(&child));
            self.pending.push(Choice { mv, score });
        }
        self.pending[start..].sort_by_key(|choice| Reverse(choice.score));
    }

    /// The score of `mv`, which has `rank` moves tried before it.
    fn search_move(
        &mut self,
        node: &Node,
        mv: Move,
        rank: usize,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let child = self.play(node, mv);
        if rank > 0 {
            // A later move is seldom better, and showing that is cheaper than finding its score.
            let reduction = reduction(rank, depth);
            let score = -self.search_node(&child, depth - 1 - reduction, -alpha - 1, -alpha)?;
            if score <= alpha || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.search_node(&child, depth - 1, -beta, -alpha)?)
    }

    fn play(&mut self, node: &Node, mv: Move) -> Node {
        self.timekeeper.count_position();
        node.after(mv, &self.search.evaluator.patterns)
    }

    fn leaf_score(&mut self, node: &Node) -> Score {
        self.certain_score(node).unwrap_or_else(|| {
            self.estimates += 1;
            self.estimate(node)
        })
    }

    /// The score, if it is known without trying a move.
    fn certain_score(&self, node: &Node) -> Option<Score> {
        let board = &node.board;
        match board.status() {
            Status::Won(_) => Some(-win_on_move(board.moves_played())),
            Status::Draw => Some(0),
            Status::Turn(mover) => {
                if node
                    .match_points(mover, &self.search.evaluator.patterns)
                    .meets(board.playable())
                {
                    Some(win_on_move(board.moves_played() + 1))
                } else {
                    node.is_dead_draw().then_some(0)
                }
            }
        }
    }

    fn estimate(&self, node: &Node) -> Score {
        let estimate =
            self.search.evaluator.evaluate_node(node) + self.search.noise.at(node.hash());
        estimate.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// Whether a move that looks worth `guess` is too far below `alpha` to catch up within `depth`.
fn is_futile(guess: Score, depth: u8, alpha: Score) -> bool {
    decided_by_move(alpha).is_none() && guess + RECOVERY_PER_MOVE * Score::from(depth) <= alpha
}

/// How much less deeply a move is searched at first, for coming late in the order.
fn reduction(rank: usize, depth: u8) -> u8 {
    match (rank, depth) {
        (4.., 5..) => 2,
        (2.., 3..) => 1,
        _ => 0,
    }
}
