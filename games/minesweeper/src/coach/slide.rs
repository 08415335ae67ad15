//! What the coach shows: one sentence at a time, with its own cells lit.

use language::{Language, Translated, phrases};
use serde::{Deserialize, Serialize};

use super::telling::slides_of;
use super::{Goal, Puzzle};
use crate::CellId;
use crate::solver::{Explanation, Guess, Position, PositionError, Risk, Step, explain, explain_cell};

phrases! {
    FIRST_DIG: "Start at the green cell: a first dig there is always safe.", "초록색 칸에서 시작하세요. 처음 여는 그 칸은 항상 안전합니다.";
    NUDGE:
        "Look closely at the ringed {0|number|numbers}.",
        "동그라미 친 숫자 {0}개를 잘 보세요.";
    NUDGE_COUNT:
        "Look at how many mines are left.",
        "남은 지뢰 수를 보세요.";
    GUESS:
        "No cell is surely safe. The best guess is the yellow one, at a {0}% risk.",
        "확실히 안전한 칸이 없습니다. 최선은 노란색 칸이며 위험은 {0}%입니다.";
    ESTIMATED_GUESS:
        "Too tangled to solve exactly. A fair guess is the yellow cell, at an estimated {0}% risk.",
        "정확히 풀기에는 너무 복잡합니다. 노란색 칸을 권하며 위험은 약 {0}%로 추정됩니다.";
    IS_MINE: "The numbers show that the outlined cell is a mine.", "숫자로 보아 테두리 친 칸은 지뢰입니다.";
    IS_SAFE: "The numbers show that the outlined cell is safe.", "숫자로 보아 테두리 친 칸은 안전합니다.";
    NEEDLESS:
        "The outlined cell has a {0}% chance of a mine, and there is no need to guess.",
        "테두리 친 칸이 지뢰일 확률은 {0}%이고, 찍을 필요가 없습니다.";
    FORCED:
        "No cell is surely safe. The outlined one is a {0}% risk; the best guess is the yellow one, at {1}%.",
        "확실히 안전한 칸이 없습니다. 테두리 친 칸의 위험은 {0}%이고, 최선은 위험 {1}%인 노란색 칸입니다.";
    UNLUCKY:
        "No cell is surely safe, and the yellow one was the best guess, at a {0}% risk: just bad luck.",
        "확실히 안전한 칸이 없었고, 위험 {0}%인 노란색 칸이 최선이었습니다. 운이 나빴을 뿐입니다.";
    CHORD: "The quick way: dig the ringed number itself.", "빠른 방법은 동그라미 친 숫자를 직접 누르는 것입니다.";
}

/// The part that a cell plays in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    Safe,
    Guess,
    /// The numbers that the sentence speaks of, in two shapes so that equal ones are told apart.
    Ringed,
    Boxed,
    /// The cell that was asked about.
    Outlined,
    Mine,
    Shared,
    /// Shown by an earlier step, or by a flag that the solver has confirmed.
    KnownMine,
    KnownSafe,
    /// Only under a supposition.
    IfMine,
    IfSafe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub words: Translated,
    /// A later light on a cell covers an earlier one.
    pub lights: Vec<(CellId, Light)>,
}

impl Slide {
    pub(super) fn new(write: impl Fn(Language) -> String) -> Self {
        Self { words: Translated::new(write), lights: Vec::new() }
    }

    pub(super) fn lighting(mut self, cells: &[CellId], light: Light) -> Self {
        self.lights.extend(cells.iter().map(|&cell| (cell, light)));
        self
    }

    pub fn first_dig(cell: CellId) -> Self {
        Self::new(|lang| lang.say(FIRST_DIG).into()).lighting(&[cell], Light::Safe)
    }

    /// The cell to bring into view. Never a mine to come, because Enter would dig it.
    pub fn subject(&self) -> Option<CellId> {
        let first = |wanted| self.lights.iter().find(|&&(_, light)| light == wanted).map(|&(cell, _)| cell);
        [Light::Safe, Light::Guess, Light::Ringed, Light::Boxed].into_iter().find_map(first)
    }
}

/// A nudge and then a proof, or else the best guess.
pub fn hint_slides(position: &Position, flags: &[CellId]) -> Result<Vec<Slide>, PositionError> {
    let Explanation { steps, guess } = explain(position, flags)?;
    Ok(guess.map_or_else(|| nudged(&steps, flags), |guess| vec![best_guess(guess)]))
}

/// What was wrong with digging `cell`, or that nothing was.
pub fn why_slides(position: &Position, flags: &[CellId], cell: CellId) -> Result<Vec<Slide>, PositionError> {
    let found = explain_cell(position, flags, cell)?;
    let risk = found.risk;
    let verdict = match (risk, found.explanation.guess) {
        (_, Some(guess)) if !guess.exact => best_guess(guess),
        (_, Some(guess)) if guess.cell == cell => Slide::new(|lang| lang.fill(UNLUCKY, &[&risk])),
        (_, Some(guess)) => Slide::new(|lang| lang.fill(FORCED, &[&risk, &guess.risk])),
        (Risk::Mine, None) => Slide::new(|lang| lang.say(IS_MINE).into()),
        (Risk::Safe, None) => Slide::new(|lang| lang.say(IS_SAFE).into()),
        (Risk::Percent(_), None) => Slide::new(|lang| lang.fill(NEEDLESS, &[&risk])),
    };
    let guess = found.explanation.guess.map(|guess| guess.cell);
    let verdict = verdict.lighting(&[cell], Light::Outlined).lighting(guess.as_slice(), Light::Guess);
    let mut slides = with_proof(verdict, &found.explanation.steps, flags);
    // A single step about the cell itself needs no introduction.
    if slides.len() == 2 && !matches!(risk, Risk::Percent(_)) {
        slides.remove(0);
    }
    Ok(slides)
}

/// A hint for a puzzle, or what was wrong with a move on the cell `wrong`.
pub fn puzzle_slides(puzzle: &Puzzle, wrong: Option<CellId>) -> Result<Vec<Slide>, PositionError> {
    let (position, flags) = (puzzle.position(), puzzle.flags());
    let answer = *puzzle.answers().first().ok_or(PositionError::NotCovered)?;
    let proof = || explain_cell(&position, flags, answer).map(|found| found.explanation.steps);
    match (puzzle.goal(), wrong) {
        (Goal::Chord, _) => {
            let numbers: Vec<CellId> = puzzle.size().cells().filter(|&cell| puzzle.is_solved_by_chord(cell)).collect();
            Ok(vec![Slide::new(|lang| lang.say(CHORD).into()).lighting(&numbers, Light::Ringed)])
        }
        (Goal::FlagAll, None) => Ok(nudged(&proof()?, flags)),
        (Goal::FlagAll, Some(cell)) => match explain_cell(&position, flags, cell)?.risk {
            // The sure move here is a flag, even if no cell is safe.
            risk @ Risk::Percent(_) => {
                let verdict = Slide::new(|lang| lang.fill(NEEDLESS, &[&risk])).lighting(&[cell], Light::Outlined);
                Ok(with_proof(verdict, &proof()?, flags))
            }
            Risk::Safe | Risk::Mine => why_slides(&position, flags, cell),
        },
        (_, None) => hint_slides(&position, flags),
        (_, Some(cell)) => why_slides(&position, flags, cell),
    }
}

fn nudged(steps: &[Step], flags: &[CellId]) -> Vec<Slide> {
    let Some(last) = steps.last() else { return Vec::new() };
    let mut numbers: Vec<CellId> = Vec::new();
    for &number in steps.iter().flat_map(|step| &step.numbers) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    let nudge = if last.uses_total() {
        Slide::new(|lang| lang.say(NUDGE_COUNT).into()).lighting(&last.numbers, Light::Ringed)
    } else {
        Slide::new(|lang| lang.fill(NUDGE, &[&numbers.len()])).lighting(&numbers, Light::Ringed)
    };
    with_proof(nudge, steps, flags)
}

fn with_proof(first: Slide, steps: &[Step], flags: &[CellId]) -> Vec<Slide> {
    [first].into_iter().chain(steps.iter().flat_map(|step| slides_of(step, flags))).collect()
}

fn best_guess(Guess { cell, risk, exact }: Guess) -> Slide {
    Slide::new(|lang| lang.fill(if exact { GUESS } else { ESTIMATED_GUESS }, &[&risk])).lighting(&[cell], Light::Guess)
}
