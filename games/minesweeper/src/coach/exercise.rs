//! A puzzle with its task in words: a lesson, a player's own mistake or a position to practise on.

use language::{Phrase, Translated, phrases};
use serde::{Deserialize, Serialize};

use super::{Goal, Grade, Lesson, Progress, Puzzle, mistakes, practice};
use crate::formats::read_game;

phrases! {
    COUNTING:
        "A number counts the mines in the eight cells around it. Find each mine from a 1 with only one covered neighbour, then dig the cells that must be safe.",
        "숫자는 주변 여덟 칸의 지뢰 수입니다. 닫힌 이웃이 하나뿐인 1로 지뢰를 찾고, 안전할 수밖에 없는 칸을 여세요.";
    FLAGS:
        "When a number has only just enough covered cells, all of them are mines. Flag all three.",
        "숫자 주변의 닫힌 칸이 그 숫자와 같으면 모두 지뢰입니다. 세 개 모두에 깃발을 꽂으세요.";
    CHORDING:
        "Once a number touches all its flags, dig the number itself to open the rest at once. Try it on the 1 to the right of the flag.",
        "숫자만큼 깃발을 꽂았다면 그 숫자를 눌러 나머지 칸을 한꺼번에 열 수 있습니다. 깃발 오른쪽의 1을 눌러 보세요.";
    ONE_ONE:
        "The 1 at the edge has its mine in two cells, and the next 1 touches both of them. So that second 1’s third cell is safe: dig it.",
        "가장자리 1의 지뢰는 두 칸 중 하나에 있고, 옆의 1도 그 두 칸에 닿습니다. 그러니 옆의 1의 세 번째 칸을 여세요.";
    ONE_TWO:
        "The 2 can get only one mine from the two cells that it shares with the 1. So its third cell is a mine: flag it.",
        "2가 1과 함께 닿는 두 칸에는 지뢰가 하나뿐입니다. 그러니 2의 세 번째 칸에 깃발을 꽂으세요.";
    ONE_TWO_ONE:
        "This is a 1-2 from each side, so the mines face the 1s. Dig the safe cell.",
        "양쪽에서 본 1-2이므로 지뢰는 두 1의 앞에 있습니다. 안전한 칸을 여세요.";
    ONE_TWO_TWO_ONE:
        "Again a 1-2 from each side, and this time the mines face the 2s. Dig both safe cells.",
        "이번에도 양쪽에서 본 1-2인데, 지뢰는 두 2의 앞에 있습니다. 안전한 두 칸을 여세요.";
    REDUCING:
        "Take each known mine off the numbers that it touches, and these 2s become 1s. Find the 1-1 pattern, and dig its safe cell.",
        "확실한 지뢰를 닿은 숫자에서 빼면 이 2들은 1이 됩니다. 1-1 패턴을 찾아 안전한 칸을 여세요.";
    MINE_COUNT:
        "Only one mine is left, and the 1 at the edge needs it. Dig the cells where it cannot be.",
        "남은 지뢰는 하나이고 가장자리의 1에 그 지뢰가 필요합니다. 지뢰가 있을 수 없는 칸을 여세요.";
    GUESSING:
        "Sometimes no cell is sure, so take the smallest risk. The 2 probably holds the cell that it shares with the 1: dig one of the 1’s others.",
        "확실한 칸이 없을 때는 위험이 가장 작은 칸을 고릅니다. 1과 2가 함께 닿는 칸이 지뢰일 가능성이 크니, 1의 다른 칸을 여세요.";
    PRACTICE: "Level {0} of {1}.", "{1}단계 중 {0}단계.";
    OWN_MISTAKE: "You slipped here in a game of your own.", "내 게임에서 실수했던 장면입니다.";
    DIG_ONE: "Dig a cell that is surely safe.", "확실히 안전한 칸을 하나 여세요.";
    FLAG_ALL: "Flag every cell that is surely a mine.", "확실한 지뢰에 모두 깃발을 꽂으세요.";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub task: Translated,
    /// For one of the player's own mistakes, its id in [`Progress`].
    pub mistake: Option<u64>,
}

impl Exercise {
    pub fn lesson(lesson: Lesson) -> Self {
        let task = Translated::new(|lang| lang.say(teaching(lesson)).into());
        Self { puzzle: lesson.puzzle(), task, mistake: None }
    }

    /// An unsolved mistake from one of `games`, each an id and a game code, or else a new position.
    pub fn next(progress: &Progress, games: &[(u64, String)], seed: u64) -> Option<Self> {
        // From a random game on, so that one hard mistake does not stand before all the others.
        let (earlier, later) = games.split_at(seed.checked_rem(games.len() as u64).unwrap_or(0) as usize);
        let own = later.iter().chain(earlier).find_map(|(id, code)| Self::own_mistake(progress, *id, code));
        own.or_else(|| Self::generated(progress.grade(), seed))
    }

    fn own_mistake(progress: &Progress, game: u64, code: &str) -> Option<Self> {
        let found = mistakes(&read_game(code, 0).ok()?).into_iter();
        let mut named = found.map(|(number, puzzle)| (game.wrapping_add(number as u64), puzzle));
        let (id, puzzle) = named.find(|(id, puzzle)| !progress.is_mistake_solved(*id) && !puzzle.is_solved())?;
        let task = Translated::new(|lang| format!("{} {}", lang.say(OWN_MISTAKE), lang.say(goal(&puzzle))));
        Some(Self { puzzle, task, mistake: Some(id) })
    }

    fn generated(grade: Grade, seed: u64) -> Option<Self> {
        let puzzle = practice(grade, seed)?;
        let task = Translated::new(|lang| {
            format!("{} {}", lang.fill(PRACTICE, &[&(grade as usize + 1), &Grade::ALL.len()]), lang.say(goal(&puzzle)))
        });
        Some(Self { puzzle, task, mistake: None })
    }
}

fn goal(puzzle: &Puzzle) -> &'static Phrase {
    if puzzle.goal() == Goal::FlagAll { FLAG_ALL } else { DIG_ONE }
}

fn teaching(lesson: Lesson) -> &'static Phrase {
    match lesson {
        Lesson::Counting => COUNTING,
        Lesson::Flags => FLAGS,
        Lesson::Chording => CHORDING,
        Lesson::OneOne => ONE_ONE,
        Lesson::OneTwo => ONE_TWO,
        Lesson::OneTwoOne => ONE_TWO_ONE,
        Lesson::OneTwoTwoOne => ONE_TWO_TWO_ONE,
        Lesson::Reducing => REDUCING,
        Lesson::MineCount => MINE_COUNT,
        Lesson::Guessing => GUESSING,
    }
}
