//! What the coach says about a position of a game: what to play, or what was wrong with a move.

use language::{Translated, phrases};
use serde::{Deserialize, Serialize};

use super::beat::PERCENT;
use super::telling::tell;
use super::{Beat, Mark};
use crate::CellId;
use crate::solver::{
    Analysis, Chance, Guess, Position, PositionError, Risk, analyse, prove, prove_next_move,
};

phrases! {
    GUESS:
        "No cell is surely safe. This is the best guess, with a risk of {0}%.",
        "확실히 안전한 칸이 없습니다. 이 칸이 최선이며 위험은 {0}%입니다.";
    ESTIMATED_GUESS:
        "Too tangled to solve. This is a fair guess, with a risk of about {0}%.",
        "정확히 풀기에는 너무 복잡합니다. 이 칸을 권하며 위험은 약 {0}%입니다.";
    FINDABLE:
        "The numbers showed that this was a mine. Here is how.",
        "숫자로 알 수 있는 지뢰였습니다. 이유를 보세요.";
    NEEDLESS:
        "This was a guess, but another cell was surely safe.",
        "이 칸은 찍기였지만, 확실히 안전한 칸이 따로 있었습니다.";
    EQUAL:
        "No cell was surely safe, and these two were equally risky.",
        "확실히 안전한 칸이 없었고, 이 두 칸의 위험은 같았습니다.";
    UNLUCKY:
        "No cell was surely safe, and no guess was less risky than this.",
        "확실히 안전한 칸이 없었고, 이보다 덜 위험한 칸도 없었습니다.";
    FAIR: "No cell was surely safe, and this was the best guess.", "확실히 안전한 칸이 없었고, 이 칸이 최선이었습니다.";
    BETTER:
        "No cell was surely safe, but another guess was less risky.",
        "확실히 안전한 칸은 없었지만, 덜 위험한 칸이 있었습니다.";
    WRONG_FLAG:
        "This flag was wrong, so pressing the [{0}] opened a mine.",
        "이 깃발이 틀려서, [{0}] 칸을 누르자 지뢰가 열렸습니다.";
    UNPROVEN_FLAG:
        "Nothing showed that this cell was a mine. The flag was a guess.",
        "이 칸이 지뢰라는 근거가 없었습니다. 깃발은 찍은 것이었습니다.";
    LONGEST_PAUSE: "The longest pause: {0} s. {1}", "가장 긴 멈춤: {0}초. {1}";
    PAUSE: "A pause of {0} s. {1}", "{0}초 멈춤. {1}";
    WERE_SAFE: "{0|This cell was|These cells were} safe.", "이 {0}칸이 안전했습니다.";
    ONLY_A_GUESS: "There was only a guess.", "찍는 수밖에 없었습니다.";
    TOO_TANGLED: "It was too tangled to solve.", "풀기에는 너무 복잡했습니다.";
}

/// What the player wants explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// A hint. `near` is the player's last move.
    NextMove { near: Option<CellId> },
    /// A dig that was a mistake, or that lost the game.
    Dig(CellId),
    /// A chord on `number` that opened `mine`, because of a wrong flag.
    Chord {
        number: CellId,
        wrong_flag: CellId,
        mine: CellId,
    },
    /// What could have been played instead of waiting.
    Pause {
        seconds: u32,
        is_longest: bool,
        near: Option<CellId>,
    },
}

/// It is empty only for a hint on a board that has nothing but mines left.
pub fn explain(
    position: &Position,
    flags: &[CellId],
    topic: Topic,
) -> Result<Vec<Beat>, PositionError> {
    let coach = Coach::new(position, flags)?;
    Ok(match topic {
        Topic::NextMove { near } => coach.hint(near),
        Topic::Dig(cell) => coach.judge_dig(coach.covered(cell)?),
        Topic::Chord { number, .. } if number.index() >= position.size().area() => {
            return Err(PositionError::NotCovered);
        }
        Topic::Chord {
            number,
            wrong_flag,
            mine,
        } => coach.judge_chord(number, coach.covered(wrong_flag)?, coach.covered(mine)?),
        Topic::Pause {
            seconds,
            is_longest,
            near,
        } => coach.judge_pause(seconds, is_longest, near),
    })
}

/// A position that has been analysed.
pub(super) struct Coach<'a> {
    position: &'a Position,
    flags: &'a [CellId],
    pub analysis: Analysis,
}

impl<'a> Coach<'a> {
    pub fn new(position: &'a Position, flags: &'a [CellId]) -> Result<Self, PositionError> {
        Ok(Self {
            position,
            flags,
            analysis: analyse(position)?,
        })
    }

    pub fn covered(&self, cell: CellId) -> Result<CellId, PositionError> {
        let is_covered =
            cell.index() < self.position.size().area() && self.position.number(cell).is_none();
        if is_covered {
            Ok(cell)
        } else {
            Err(PositionError::NotCovered)
        }
    }

    /// The easiest proof of any of `goals`.
    pub fn proof(&self, goals: &[CellId], near: Option<CellId>) -> Vec<Beat> {
        tell(
            self.position,
            self.flags,
            &prove(self.position, &self.analysis, self.flags, goals, near),
        )
    }

    pub fn risk(&self, cell: CellId) -> Risk {
        self.analysis.chance(cell).into()
    }

    pub fn best_guess(&self) -> Option<Guess> {
        Guess::best(self.position, &self.analysis)
    }

    /// Marks a covered cell, and writes its risk beside it.
    pub fn with_risk(&self, beat: Beat, cell: CellId, mark: Mark) -> Beat {
        beat.marking(&[cell], mark)
            .counting(&[cell], PERCENT, self.risk(cell))
    }

    pub fn hint(&self, near: Option<CellId>) -> Vec<Beat> {
        let steps = prove_next_move(self.position, &self.analysis, self.flags, near);
        if steps.is_empty() {
            return self
                .best_guess()
                .map(|guess| self.suggest(guess))
                .into_iter()
                .collect();
        }
        tell(self.position, self.flags, &steps)
    }

    fn suggest(&self, guess: Guess) -> Beat {
        let beat = Beat::saying(
            if guess.exact { GUESS } else { ESTIMATED_GUESS },
            &[&guess.risk],
        );
        self.with_risk(beat, guess.cell, Mark::Guess)
    }

    fn safe_cells(&self) -> Vec<CellId> {
        self.analysis.safe_cells().collect()
    }

    fn judge_dig(&self, cell: CellId) -> Vec<Beat> {
        let safe = self.safe_cells();
        if !matches!(self.risk(cell), Risk::Percent(_)) {
            let mut beats = self.proof(&[cell], None);
            // A single beat that proves only this cell needs no introduction.
            let proved = beats
                .iter()
                .flat_map(|beat| &beat.marks)
                .filter(|&&(_, mark)| mark == Mark::Mine);
            if (beats.len() > 1 || proved.count() > 1) && self.risk(cell) == Risk::Mine {
                beats.insert(
                    0,
                    Beat::saying(FINDABLE, &[])
                        .marking(&[cell], Mark::Slip)
                        .outlining(&[cell], None),
                );
            }
            beats
        } else if safe.is_empty() {
            self.best_guess()
                .map(|guess| self.compare_guesses(cell, guess))
                .into_iter()
                .collect()
        } else {
            let verdict = self.with_risk(Beat::saying(NEEDLESS, &[]), cell, Mark::Slip);
            [vec![verdict], self.proof(&safe, Some(cell))].concat()
        }
    }

    fn compare_guesses(&self, dug: CellId, best: Guess) -> Beat {
        if !best.exact {
            return self.suggest(best).also_marking([dug], Mark::Slip);
        }
        let size = self.position.size();
        let probability = |cell| self.analysis.chance(cell).probability();
        let shares_a_number = |other| {
            size.neighbours(dug)
                .any(|cell| self.position.number(cell).is_some() && size.distance(cell, other) == 1)
        };
        let is_twin = |&other: &CellId| {
            other != dug && self.risk(other) == self.risk(dug) && shares_a_number(other)
        };
        let has_less_risk = |cell| matches!(self.analysis.chance(cell), Chance::Unsure(risk) if risk < probability(dug) - 0.005);

        let beat = if has_less_risk(best.cell) {
            self.with_risk(Beat::saying(BETTER, &[]), best.cell, Mark::Guess)
        } else if let Some(twin) = size.cells().find(is_twin) {
            self.with_risk(Beat::saying(EQUAL, &[]), twin, Mark::Plain)
        } else {
            Beat::saying(
                if size.cells().any(has_less_risk) {
                    FAIR
                } else {
                    UNLUCKY
                },
                &[],
            )
        };
        self.with_risk(beat, dug, Mark::Slip)
    }

    fn judge_chord(&self, number: CellId, wrong_flag: CellId, mine: CellId) -> Vec<Beat> {
        let Some(shows) = self.position.number(number) else {
            return self.judge_dig(mine);
        };
        let verdict = Beat::saying(WRONG_FLAG, &[&shows]).about(&[number], self.position);
        let verdict = verdict
            .marking(&[mine], Mark::Mine)
            .marking(&[wrong_flag], Mark::WrongFlag);
        let why = match self.risk(wrong_flag) {
            Risk::Safe => self.proof(&[wrong_flag], None),
            _ => vec![self.with_risk(Beat::saying(UNPROVEN_FLAG, &[]), wrong_flag, Mark::Plain)],
        };
        [vec![verdict.outlining(&[wrong_flag], None)], why].concat()
    }

    fn judge_pause(&self, seconds: u32, is_longest: bool, near: Option<CellId>) -> Vec<Beat> {
        let safe = self.safe_cells();
        let finding = match safe.len() {
            0 if self.analysis.is_exact() => ONLY_A_GUESS,
            0 => TOO_TANGLED,
            _ => WERE_SAFE,
        };
        let words = Translated::new(|lang| {
            lang.fill(
                if is_longest { LONGEST_PAUSE } else { PAUSE },
                &[&seconds, &lang.fill(finding, &[&safe.len()])],
            )
        });
        let verdict = Beat::new(words).marking(&safe, Mark::Safe);
        match safe.is_empty().then(|| self.best_guess()).flatten() {
            Some(guess) => vec![self.with_risk(verdict, guess.cell, Mark::Guess)],
            None => [vec![verdict], self.proof(&safe, near)].concat(),
        }
    }
}
