//! Every mistake of the classic game, checked by a search that knows only the rules.

use std::collections::{HashMap, HashSet};

use tictactoe::{Board, Fork, History, Line, Mark, Reason, Square, Status};

/// For every position, the winner with best play.
struct Truth(HashMap<Board, Option<Mark>>);

impl Truth {
    fn new() -> Self {
        let mut truth = Self(HashMap::new());
        truth.solve(Board::default());
        truth
    }

    fn solve(&mut self, board: Board) -> Option<Mark> {
        if let Some(&known) = self.0.get(&board) {
            return known;
        }
        let winner = match board.status() {
            Status::Won(winner) => Some(winner),
            Status::Draw => None,
            Status::Turn(mark) => {
                let endings = board.successors().map(|(_, next)| self.solve(next));
                endings.max_by_key(|&winner| worth(winner, mark)).unwrap()
            }
        };
        self.0.insert(board, winner);
        winner
    }
}

fn worth(winner: Option<Mark>, to: Mark) -> i8 {
    winner.map_or(0, |winner| if winner == to { 1 } else { -1 })
}

/// The empty square of a straight line on which `mark` has the other two.
fn gap(board: Board, line: Line, mark: Mark) -> Square {
    let [a, b, c] = line;
    assert!(
        a != c && a.row() + c.row() == 2 * b.row() && a.column() + c.column() == 2 * b.column()
    );
    assert_eq!(
        line.iter()
            .filter(|&&square| board.mark(square) == Some(mark))
            .count(),
        2,
        "{board:?} {line:?}"
    );
    line.into_iter()
        .find(|&square| board.mark(square).is_none())
        .unwrap()
}

/// The side to move on `board` wins, and best play takes it through this fork.
fn check_fork(truth: &Truth, board: Board, fork: &Fork) {
    let winner = Mark::after(board.moves_played());
    assert_eq!(truth.0[&board], Some(winner));
    assert!(board.best_line().starts_with(&fork.squares) && fork.squares.len() % 2 == 1);
    let forked = fork
        .squares
        .iter()
        .fold(board, |board, &square| board.play(square).unwrap());
    let gaps: HashSet<_> = fork
        .lines
        .iter()
        .map(|&line| gap(forked, line, winner))
        .collect();
    assert!(gaps.len() > 1, "{board:?} {fork:?}");
    assert_eq!(truth.0[&forked], Some(winner));
}

#[test]
fn every_mistake_and_no_other_move_has_a_reason_that_is_true() {
    let truth = Truth::new();
    assert_eq!(truth.0.len(), 5_478);
    let mut kinds = HashSet::new();
    for (&board, &winner) in &truth.0 {
        let player = Mark::after(board.moves_played());
        for (played, after) in board.successors() {
            let reason = board.reason(played);
            assert_eq!(
                reason.is_some(),
                truth.0[&after] != winner,
                "{board:?} {played:?}"
            );
            let Some(reason) = reason else { continue };
            let better = board.best_square().unwrap();
            match &reason {
                Reason::MissedWin(line) => assert_eq!(gap(board, *line, player), better),
                Reason::Threat(line) => {
                    assert_eq!(gap(board, *line, player.other()), better);
                    assert_eq!(
                        after.play(better).unwrap().status(),
                        Status::Won(player.other())
                    );
                }
                Reason::MissedFork(fork) => check_fork(&truth, board, fork),
                Reason::AllowedFork(fork) => check_fork(&truth, after, fork),
            }
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn neither_side_can_do_better_at_any_point_of_the_best_line() {
    let truth = Truth::new();
    for (&start, &winner) in &truth.0 {
        let mut board = start;
        for square in start.best_line() {
            board = board.play(square).unwrap();
            assert_eq!(truth.0[&board], winner);
        }
        assert_eq!(board.status(), winner.map_or(Status::Draw, Status::Won));
    }
}

#[test]
fn an_ignored_threat_is_the_reason_even_where_a_win_was_lost_too() {
    let board = History::from_moves("4081")
        .unwrap()
        .position()
        .classic()
        .unwrap();
    let top_row = [0, 1, 2].map(|index| Square::new(index).unwrap());
    assert_eq!(Truth::new().0[&board], Some(Mark::X));
    assert_eq!(
        board.reason(Square::new(6).unwrap()),
        Some(Reason::Threat(top_row))
    );
}
