//! A puzzle with its task in words: from a lesson, a player's own mistake or a position to practise
//! on.

use language::{Translated, phrases};
use serde::{Deserialize, Serialize};

use super::{Beat, Goal, Grade, Mark, OwnMistake, Progress, Puzzle, mistakes, practice};
use crate::formats::read_game;

phrases! {
    DIG_ONE: "Dig a cell that is surely safe.", "확실히 안전한 칸을 하나 여세요.";
    LEVEL: "Level {0} of {1}", "{1}단계 중 {0}단계";
    DIG_INSTEAD:
        "You once slipped here. Dig a nearby cell that is surely safe.",
        "예전에 이 칸에서 실수했습니다. 그 근처의 확실히 안전한 칸을 여세요.";
    FLAG_INSTEAD:
        "You once dug this mine. See which numbers show it, and flag it.",
        "예전에 이 지뢰를 밟았습니다. 어느 숫자로 알 수 있는지 보고 깃발을 꽂으세요.";
    YOUR_MOVE: "your move", "내가 연 칸";
    RIGHT: "That’s right.", "정답입니다.";
    MENDED: "Right. That was the move to make.", "맞습니다. 그때 두었어야 할 수입니다.";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The last beat asks for the move.
    pub prompt: Vec<Beat>,
    pub praise: Beat,
    /// For one of the player's own mistakes, its id in [`Progress`].
    pub mistake: Option<u64>,
}

impl Exercise {
    /// An unsolved mistake from one of `games`, each an id and a game code, or else a new position.
    pub fn next(progress: &Progress, games: &[(u64, String)], seed: u64) -> Option<Self> {
        // From a random game on, so that one hard mistake does not stand before all the others.
        let (earlier, later) =
            games.split_at(seed.checked_rem(games.len() as u64).unwrap_or(0) as usize);
        let own = later
            .iter()
            .chain(earlier)
            .find_map(|(id, code)| Self::own_mistake(progress, *id, code));
        own.or_else(|| Self::generated(progress.grade(), seed))
    }

    fn own_mistake(progress: &Progress, game_id: u64, code: &str) -> Option<Self> {
        // Stored progress may also name a mistake by its game's id plus its move's number.
        let is_solved = |mistake: &OwnMistake| {
            progress.is_mistake_solved(mistake.id)
                || progress.is_mistake_solved(game_id.wrapping_add(mistake.number as u64))
        };
        let found = mistakes(&read_game(code, 0).ok()?);
        let OwnMistake {
            id, cell, puzzle, ..
        } = found.into_iter().find(|mistake| !is_solved(mistake))?;
        let ask = Beat::saying(
            if puzzle.goal() == Goal::Dig {
                DIG_INSTEAD
            } else {
                FLAG_INSTEAD
            },
            &[],
        );
        let ask = ask
            .marking(&[cell], Mark::Slip)
            .outlining(&[cell], Some(Translated::of(YOUR_MOVE, &[])));
        Some(Self {
            puzzle,
            prompt: vec![ask],
            praise: Beat::saying(MENDED, &[]),
            mistake: Some(id),
        })
    }

    fn generated(grade: Grade, seed: u64) -> Option<Self> {
        let aside = Some(Translated::of(
            LEVEL,
            &[&(grade as usize + 1), &Grade::ALL.len()],
        ));
        let ask = Beat {
            aside,
            ..Beat::saying(DIG_ONE, &[])
        };
        Some(Self {
            puzzle: practice(grade, seed)?,
            prompt: vec![ask],
            praise: Beat::saying(RIGHT, &[]),
            mistake: None,
        })
    }
}
