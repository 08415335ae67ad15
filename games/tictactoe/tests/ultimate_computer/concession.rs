use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tictactoe::ultimate::{Board, Concession};
use tictactoe::{Mark, Move, Status};

fn replies(board: Board) -> impl Iterator<Item = Board> {
    board
        .legal_moves()
        .map(|mv| board.play(mv).unwrap())
        .collect::<Vec<_>>()
        .into_iter()
}

#[test]
fn what_a_move_is_said_to_give_away_is_so() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = HashSet::new();
    for _ in 0..100 {
        let mut board = Board::default();
        while !board.is_over() {
            let legal: Vec<_> = board.legal_moves().collect();
            let (played, better) = (*legal.choose(rng).unwrap(), *legal.choose(rng).unwrap());
            let (after, instead) = (board.play(played).unwrap(), board.play(better).unwrap());
            let player = Mark::after(board.moves_played());
            let can_win =
                |board| replies(board).any(|next| next.status() == Status::Won(player.other()));
            let can_take = |board: Board, which| {
                replies(board).any(|next| next.large().mark(which) != board.large().mark(which))
            };
            let is_free =
                |board: Board, mv: Move| !board.is_over() && !board.is_playable(mv.square);
            let concession = board.concession(played, better).unwrap();
            let is_so = match concession {
                Concession::MissedWin => {
                    instead.status() == Status::Won(player) && after.status() != instead.status()
                }
                Concession::AllowedWin => can_win(after) && !can_win(instead),
                Concession::MissedBoard(which) => {
                    instead.large().mark(which) == Some(player)
                        && after.large().mark(which).is_none()
                }
                Concession::AllowedBoard(which) => {
                    can_take(after, which) && !can_take(instead, which)
                }
                Concession::FreeChoice => is_free(after, played) && !is_free(instead, better),
                Concession::SentTo(which) => {
                    let is_sent =
                        |board: Board, mv: Move| mv.square == which && board.is_playable(which);
                    is_sent(after, played) && !is_sent(instead, better)
                }
                Concession::Ground => {
                    after.is_over()
                        || played.square == better.square
                        || is_free(after, played) && is_free(instead, better)
                }
            };
            assert!(
                is_so,
                "{concession:?} of {played:?} against {better:?} in {board:?}"
            );
            kinds.insert(std::mem::discriminant(&concession));
            board = after;
        }
    }
    assert_eq!(kinds.len(), 7);
}
