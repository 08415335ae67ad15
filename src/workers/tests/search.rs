use tictactoe::Move;
use tictactoe::ultimate::{Board, Level, Verdict};
use workers::{ChooseMove, Job, Monitor, Request, ReviewMoves, SearchRequest};

/// Up to `length` moves, each the first that is legal, and the board after them.
fn game(length: usize) -> (Vec<Move>, Board) {
    let (mut moves, mut board) = (Vec::new(), Board::default());
    while let Some(mv) = Move::all().find(|&mv| moves.len() < length && board.play(mv).is_ok()) {
        board = board.play(mv).unwrap();
        moves.push(mv);
    }
    (moves, board)
}

fn ticking_clock(step: u64) -> impl FnMut() -> u64 {
    let mut now = 0;
    move || {
        now += step;
        now
    }
}

fn choose(moves: Vec<Move>, clock: &mut dyn FnMut() -> u64) -> Option<Move> {
    ChooseMove {
        moves,
        level: Level::Strong,
        seed: 1,
    }
    .run(&mut Monitor {
        report: &mut |_| {},
        clock,
    })
}

#[test]
fn the_strong_level_uses_most_of_a_second_and_no_more() {
    let (moves, board) = game(4);
    let mut elapsed = 0;
    let chosen = choose(moves, &mut || {
        elapsed += 10;
        1_000_000 + elapsed
    });
    assert!(board.play(chosen.unwrap()).is_ok());
    assert!((500..900).contains(&elapsed), "{elapsed} ms");
}

#[test]
fn a_clock_that_runs_backwards_still_ends_the_search() {
    let mut elapsed = ticking_clock(100);
    assert!(choose(Vec::new(), &mut || 10_000 - elapsed()).is_some());
}

#[test]
fn a_finished_game_gets_no_move() {
    assert_eq!(choose(game(usize::MAX).0, &mut ticking_clock(100)), None);
}

#[test]
fn illegal_moves_get_no_answer() {
    let moves = vec![Move::FIRST; 2];
    assert_eq!(choose(moves.clone(), &mut ticking_clock(100)), None);
    let mut monitor = Monitor {
        report: &mut |_| {},
        clock: &mut ticking_clock(100),
    };
    assert_eq!(ReviewMoves { moves, known: 0 }.run(&mut monitor), []);
}

#[test]
fn a_review_and_its_answer_survive_being_sent() {
    let job = ReviewMoves {
        moves: game(3).0,
        known: 1,
    };
    let sent = postcard::to_allocvec(&SearchRequest::from(job.clone())).unwrap();
    let request: SearchRequest = postcard::from_bytes(&sent).unwrap();

    let mut progress = 0;
    let answer = request.answer(&mut Monitor {
        report: &mut |percent| progress = percent,
        clock: &mut ticking_clock(100),
    });
    let verdicts: Vec<Verdict> = postcard::from_bytes(&answer).unwrap();
    assert_eq!((verdicts.len(), progress), (3, 100));
    assert_eq!(
        verdicts,
        job.run(&mut Monitor {
            report: &mut |_| {},
            clock: &mut ticking_clock(100)
        })
    );
}

#[test]
fn a_move_off_the_board_cannot_be_received() {
    // One move, and no known positions.
    assert!(postcard::from_bytes::<ReviewMoves>(&[1, 80, 0]).is_ok());
    assert!(postcard::from_bytes::<ReviewMoves>(&[1, 81, 0]).is_err());
}
