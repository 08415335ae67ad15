//! A puzzle with its task in words: a lesson, a player's own mistake or a position to practise on.

use language::{Phrase, Translated, phrases};
use serde::{Deserialize, Serialize};

use super::{Goal, Grade, Lesson, Progress, Puzzle, mistakes, practice};
use crate::formats::read_game;

phrases! {
    COUNTING:
        "A number counts the mines around it, so a 1 with just one covered neighbour has found its mine. A number that has all its mines makes its other neighbours safe: dig the two safe cells.",
        "숫자는 주변의 지뢰 수이므로, 1의 닫힌 이웃이 하나뿐이면 그 칸이 지뢰입니다. 지뢰를 다 찾은 숫자의 나머지 이웃은 안전하니, 안전한 두 칸을 여세요.";
    FLAGS:
        "If a 2 has only two covered neighbours, both are mines, and likewise for any number. Put a flag on each of the three mines.",
        "2의 닫힌 이웃이 둘뿐이면 둘 다 지뢰이고, 다른 숫자도 마찬가지입니다. 지뢰 세 개에 깃발을 꽂으세요.";
    CHORDING:
        "Once a number touches all its flags, dig the number itself to open the rest at once. Try it on the 1 to the right of the flag.",
        "숫자만큼 깃발을 꽂았다면 그 숫자를 눌러 나머지 칸을 한꺼번에 열 수 있습니다. 깃발 오른쪽의 1을 눌러 보세요.";
    ONE_ONE:
        "The leftmost 1 has its mine in one of two cells, and the next 1 touches both, so that is its mine too. Dig the third cell that this second 1 touches.",
        "맨 왼쪽 1의 지뢰는 두 칸 중 하나에 있고, 옆의 1도 그 두 칸에 닿으니 같은 지뢰를 씁니다. 옆의 1이 닿는 세 번째 칸을 여세요.";
    ONE_TWO:
        "The leftmost 1 allows only one mine in the two cells that it shares with the 2 beside it. That 2 needs another, so flag the third cell that it touches.",
        "맨 왼쪽 1 때문에, 옆의 2와 함께 닿는 두 칸에는 지뢰가 하나뿐입니다. 그 2에는 하나가 더 필요하니, 2가 닿는 세 번째 칸에 깃발을 꽂으세요.";
    ONE_TWO_ONE:
        "Read the 1-2 pattern from the left and then from the right, and there is a mine above each 1. Dig the safe cell.",
        "1-2 패턴을 왼쪽에서, 다시 오른쪽에서 읽으면 두 1의 바로 위가 지뢰입니다. 안전한 칸을 여세요.";
    ONE_TWO_TWO_ONE:
        "Again read the 1-2 from each side, and this time there is a mine above each 2. Dig both safe cells.",
        "이번에도 1-2를 양쪽에서 읽으면 두 2의 바로 위가 지뢰입니다. 안전한 두 칸을 여세요.";
    REDUCING:
        "Take each known mine off the numbers that it touches, and these 2s become 1s. Find the 1-1 pattern, and dig its safe cell.",
        "확실한 지뢰를 닿은 숫자에서 빼면 이 2들은 1이 됩니다. 1-1 패턴을 찾아 안전한 칸을 여세요.";
    MINE_COUNT:
        "The counter says that one mine is left, and the 1 on the left must touch it. Dig the cells that this 1 does not touch.",
        "남은 지뢰는 하나이고, 그 지뢰는 왼쪽의 1에 닿아야 합니다. 그 1이 닿지 않는 칸을 여세요.";
    GUESSING:
        "When no cell is sure, take the smallest risk. The 2 makes the centre a likely mine, which would be all that the 1 needs, so dig a cell next to the 1.",
        "확실한 칸이 없으면 위험이 가장 작은 칸을 고릅니다. 2 때문에 한가운데가 지뢰일 가능성이 크고 그러면 1은 다 차니, 1의 바로 옆 칸을 여세요.";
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
