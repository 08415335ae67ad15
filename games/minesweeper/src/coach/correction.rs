//! What the coach says about a puzzle: a hint, or why a move was wrong.

use language::phrases;

use super::reason::Coach;
use super::{Beat, Goal, Mark, Puzzle, Slip};
use crate::CellId;
use crate::solver::{PositionError, Risk};

phrases! {
    DUG_A_MINE:
        "Wrong: that is a mine. Your move is taken back.",
        "틀렸습니다. 그 칸은 지뢰입니다. 방금 수는 되돌렸습니다.";
    DUG_A_GUESS:
        "Wrong: that could be a mine. Your move is taken back.",
        "틀렸습니다. 그 칸은 지뢰일 수 있습니다. 방금 수는 되돌렸습니다.";
    TOO_RISKY:
        "Wrong: another cell is far less risky. Your move is taken back.",
        "틀렸습니다. 훨씬 덜 위험한 칸이 있습니다. 방금 수는 되돌렸습니다.";
    FLAGGED_SAFE:
        "Wrong: that cell is safe, and a flag says “surely a mine”.",
        "틀렸습니다. 그 칸은 안전합니다. 깃발은 ‘확실한 지뢰’라는 뜻입니다.";
    FLAGGED_A_GUESS:
        "Wrong: a flag says “surely a mine”, and that cell could be safe.",
        "틀렸습니다. 깃발은 ‘확실한 지뢰’라는 뜻인데, 그 칸은 안전할 수 있습니다.";
    CHORD:
        "Press this number itself, and all its other cells open.",
        "이 숫자를 직접 누르면 나머지 칸이 모두 열립니다.";
}

/// A hint, or else what was wrong with `slip` and what was there to see.
pub fn explain_puzzle(puzzle: &Puzzle, slip: Option<Slip>) -> Result<Vec<Beat>, PositionError> {
    let position = puzzle.position();
    let coach = Coach::new(&position, puzzle.flags())?;
    let hint = |near: Option<CellId>| match puzzle.goal() {
        Goal::Guess => coach.hint(near),
        Goal::Chord => vec![Beat::saying(CHORD, &[]).about(puzzle.chord().as_slice(), &position)],
        Goal::Dig | Goal::Point | Goal::Flag | Goal::FlagAll => {
            coach.proof(&puzzle.answers(), near)
        }
    };
    let Some(Slip { cell, is_flag }) = slip else {
        return Ok(hint(None));
    };

    let risk = coach.risk(coach.covered(cell)?);
    let phrase = match risk {
        Risk::Percent(_) if is_flag => FLAGGED_A_GUESS,
        Risk::Percent(_) if puzzle.goal() == Goal::Guess => TOO_RISKY,
        Risk::Percent(_) => DUG_A_GUESS,
        Risk::Mine => DUG_A_MINE,
        Risk::Safe => FLAGGED_SAFE,
    };
    let verdict = Beat::saying(phrase, &[]);
    Ok(match risk {
        Risk::Percent(_) => [
            vec![coach.with_risk(verdict, cell, Mark::Slip)],
            hint(Some(cell)),
        ]
        .concat(),
        _ => [
            vec![
                verdict
                    .marking(&[cell], Mark::Slip)
                    .outlining(&[cell], None),
            ],
            coach.proof(&[cell], None),
        ]
        .concat(),
    })
}
