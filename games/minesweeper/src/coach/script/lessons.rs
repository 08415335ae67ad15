//! Every lesson's boards and words.

use language::phrases;

use super::{Cue, Task};
use crate::coach::{Goal, Lesson};

phrases! {
    GOAL:
        "Mines hide under covered cells. You win by digging every cell that has none.",
        "닫힌 칸 밑에 지뢰가 숨어 있습니다. 지뢰가 없는 칸을 모두 열면 이깁니다.";
    WHERE:
        "This [1] means that one mine touches it. Press the cell where the mine must be.",
        "이 [1]은 지뢰 하나가 닿아 있다는 뜻입니다. 지뢰가 있을 칸을 눌러 보세요.";
    FOUND:
        "Right. Here you only pointed at it. In a game, digging a mine loses.",
        "맞습니다. 여기서는 가리키기만 했습니다. 실제 게임에서 지뢰를 열면 집니다.";
    CORNERS:
        "This [1] touches eight cells, because corners count too. Press where its mine must be.",
        "대각선도 세니까 이 [1]에는 여덟 칸이 닿습니다. 지뢰가 있을 칸을 눌러 보세요.";
    CORNER_PRAISE:
        "Right. The other seven are open already, so they have no mine.",
        "맞습니다. 나머지 일곱 칸은 이미 열려 있으니 지뢰가 없습니다.";
    FULL:
        "This [1] already has its mine, so its other cell is safe. Dig it.",
        "이 [1]의 지뢰는 이미 찾았으니 나머지 칸은 안전합니다. 열어 보세요.";
    FULL_PRAISE:
        "Right. Once a number has all its mines, its other cells are safe.",
        "맞습니다. 지뢰를 다 찾은 숫자의 나머지 칸은 안전합니다.";
    COUNT_ALONE:
        "Find this [1]’s mine. Another number touches that mine: dig that number’s other covered cell.",
        "이 [1]에서 지뢰를 알 수 있습니다. 그 지뢰에 닿은 다른 숫자를 찾아, 나머지 칸을 여세요.";
    COUNT_PRAISE:
        "Right. One mine counts for both numbers, so their other cells are safe.",
        "맞습니다. 지뢰 하나가 두 숫자에 모두 해당하니, 나머지 칸은 안전합니다.";

    FIRST_FLAG:
        "A flag helps you remember a mine. Put one on the mine of this [1].",
        "깃발은 지뢰를 기억하게 해 줍니다. 이 [1]의 지뢰에 깃발을 꽂으세요.";
    FLAG_PRAISE:
        "Right. A flagged cell cannot be dug by accident.",
        "맞습니다. 깃발을 꽂은 칸은 실수로 열리지 않습니다.";
    TWO_FLAGS:
        "This [2] touches two mines, and only two covered cells. Flag both.",
        "이 [2]에는 지뢰가 둘 닿아 있고, 닫힌 칸도 둘뿐입니다. 둘 다 깃발을 꽂으세요.";
    TWO_PRAISE:
        "Right. As many cells as mines: then all of them are mines.",
        "맞습니다. 칸의 수와 지뢰의 수가 같으면 모두 지뢰입니다.";
    OTHER_FLAG:
        "This [2] has one flag already. Flag its other mine.",
        "이 [2]에는 깃발이 이미 하나 있습니다. 나머지 지뢰에 깃발을 꽂으세요.";

    CHORD:
        "This [1] has its flag. Press the number itself to dig all its other cells.",
        "이 [1]에는 깃발이 다 꽂혔습니다. 숫자를 눌러 나머지 칸을 한꺼번에 여세요.";
    CHORD_PRAISE:
        "Right. That is called chording. It trusts your flags, so they must be right.",
        "맞습니다. 한꺼번에 열기는 깃발을 그대로 믿으니, 깃발이 정확해야 합니다.";
    CHORD_ALONE:
        "Your turn. Press the number that digs both covered cells at once.",
        "직접 해 보세요. 닫힌 두 칸을 한꺼번에 여는 숫자를 누르세요.";

    IN_TWO: "This [1] has its mine in one of these two cells.", "이 [1]의 지뢰는 이 두 칸 중 하나에 있습니다.";
    ONE_ONE:
        "This [1] touches both, so that is its mine too. Dig its third cell.",
        "이 [1]도 두 칸에 모두 닿으니 같은 지뢰를 씁니다. 세 번째 칸을 여세요.";
    ONE_ONE_PRAISE:
        "Right. Players call this 1-1. You need not know which cell has the mine.",
        "맞습니다. 이것이 1-1 패턴입니다. 어느 칸이 지뢰인지는 몰라도 됩니다.";
    ONE_ONE_ALONE:
        "Your turn. Start from an end, find the 1-1, and dig its safe cell.",
        "직접 해 보세요. 한쪽 끝에서 1-1을 찾아 안전한 칸을 여세요.";

    ALLOWS_ONE:
        "This [1] allows only one mine in these two cells.",
        "이 [1] 때문에 이 두 칸에는 지뢰가 하나만 들어갑니다.";
    ONE_TWO:
        "This [2] needs two, so one is in its third cell. Flag it.",
        "이 [2]에는 둘이 필요하니, 하나는 세 번째 칸에 있습니다. 깃발을 꽂으세요.";
    ONE_TWO_PRAISE: "Right. Players call this 1-2.", "맞습니다. 이것이 1-2 패턴입니다.";
    ONE_TWO_ALONE:
        "Your turn. Start from an end, find the 1-2, and flag its mine.",
        "직접 해 보세요. 한쪽 끝에서 1-2를 찾아 지뢰에 깃발을 꽂으세요.";

    ONE_TWO_AGAIN:
        "This [2] needs two mines, so one is in its third cell. Flag it.",
        "이 [2]에는 지뢰가 둘 필요하니, 하나는 세 번째 칸에 있습니다. 깃발을 꽂으세요.";
    BOTH_ENDS: "Right. The same works from the other end.", "맞습니다. 반대쪽 끝에서도 똑같습니다.";
    DIG_BETWEEN:
        "This [2] already touches two flagged mines. Dig its safe cell.",
        "이 [2]에는 깃발을 꽂은 지뢰가 이미 둘 닿아 있습니다. 안전한 칸을 여세요.";
    ONE_TWO_ONE_PRAISE:
        "Right. In a 1-2-1, each 1 has a mine in front of it.",
        "맞습니다. 1-2-1에서는 두 1의 앞이 지뢰입니다.";
    ONE_TWO_ONE_ALONE:
        "Your turn. Dig the safe cell of this 1-2-1.",
        "직접 해 보세요. 이 1-2-1의 안전한 칸을 여세요.";

    DIG_AN_END:
        "This [1] already touches a flagged mine. Dig its safe cell.",
        "이 [1]에는 깃발을 꽂은 지뢰가 이미 닿아 있습니다. 안전한 칸을 여세요.";
    ONE_TWO_TWO_ONE_PRAISE:
        "Right. In a 1-2-2-1, each 2 has a mine in front of it.",
        "맞습니다. 1-2-2-1에서는 두 2의 앞이 지뢰입니다.";
    ONE_TWO_TWO_ONE_ALONE:
        "Your turn. Dig a safe cell of this 1-2-2-1.",
        "직접 해 보세요. 이 1-2-2-1의 안전한 칸을 여세요.";

    NEEDS_ONE_MORE:
        "This [2] has one flag, so it needs only one more mine.",
        "이 [2]에는 깃발이 하나 있으니, 지뢰가 하나만 더 필요합니다.";
    REDUCED:
        "That mine and the flag make two for this [2]. Dig its third cell.",
        "그 지뢰와 깃발로 이 [2]의 둘이 다 찹니다. 세 번째 칸을 여세요.";
    REDUCED_PRAISE:
        "Right. A 2 that touches one flag works like a 1.",
        "맞습니다. 깃발 하나에 닿은 2는 1과 같습니다.";
    REDUCED_ALONE:
        "Your turn. Take the flag into account, and dig the safe cell.",
        "직접 해 보세요. 깃발을 감안해서 안전한 칸을 여세요.";

    ONE_LEFT:
        "The counter above the board says that only one mine is left.",
        "판 위의 숫자를 보면 남은 지뢰는 하나뿐입니다.";
    TAKES_THE_LAST:
        "This [1] has the last mine in these two cells. Dig any other cell.",
        "마지막 지뢰는 이 [1]에 닿은 이 두 칸 안에 있습니다. 다른 칸을 여세요.";
    COUNTER_PRAISE:
        "Right. Near the end of a game, look at the counter.",
        "맞습니다. 게임이 끝나 갈 때는 남은 지뢰 수를 보세요.";

    MUST_GUESS:
        "Sometimes no cell is surely safe. Then you look for the smallest risk.",
        "확실히 안전한 칸이 없을 때도 있습니다. 그럴 때는 위험이 가장 작은 칸을 찾습니다.";
    RISKY:
        "This [2] has two mines in three cells, so each is probably a mine.",
        "이 [2]의 지뢰 둘은 세 칸 안에 있으니, 어느 칸이든 지뢰이기 쉽습니다.";
    GUESS:
        "This likely mine also touches this [1], so its other cells are safer. Dig one.",
        "지뢰이기 쉬운 이 칸은 이 [1]에도 닿으니, 나머지 칸이 더 안전합니다. 하나를 여세요.";
    GUESS_PRAISE:
        "Right. It could have been a mine, but it was the best chance.",
        "맞습니다. 지뢰일 수도 있었지만 가장 나은 선택이었습니다.";

    RIGHT: "That’s right.", "정답입니다.";
}

#[rustfmt::skip]
pub fn tasks(lesson: Lesson) -> &'static [Task] {
    match lesson {
        Lesson::Counting => &[
            Task { goal: Goal::Point, board: "o*", praise: FOUND,
                cues: &[Cue(GOAL, ".#"), Cue(WHERE, "N#")] },
            Task { goal: Goal::Point, board: "ooo/ooo/oo*", praise: CORNER_PRAISE,
                cues: &[Cue(CORNERS, "+++/+N+/+++")] },
            Task { goal: Goal::Dig, board: "oooo/oooo/oo*.", praise: FULL_PRAISE,
                cues: &[Cue(FULL, "..../...N/..m.")] },
            Task { goal: Goal::Dig, board: "*.oo/.*oo/oooo", praise: COUNT_PRAISE,
                cues: &[Cue(COUNT_ALONE, "##../##../..N.")] },
        ],
        Lesson::Flags => &[
            Task { goal: Goal::Flag, board: "ooo/ooo/oo*", praise: FLAG_PRAISE,
                cues: &[Cue(FIRST_FLAG, ".../.N./...")] },
            Task { goal: Goal::FlagAll, board: "o**o/oooo/oooo", praise: TWO_PRAISE,
                cues: &[Cue(TWO_FLAGS, "..../.N../....")] },
            Task { goal: Goal::Flag, board: "oFo*./ooooo/ooooo", praise: RIGHT,
                cues: &[Cue(OTHER_FLAG, "..N../...../.....")] },
        ],
        Lesson::Chording => &[
            Task { goal: Goal::Chord, board: "oo.../ooFo./oooo.", praise: CHORD_PRAISE,
                cues: &[Cue(CHORD, "...../...N./.....")] },
            Task { goal: Goal::Chord, board: "oFo./ooF.", praise: RIGHT,
                cues: &[Cue(CHORD_ALONE, "")] },
        ],
        Lesson::OneOne => &[
            Task { goal: Goal::Dig, board: "*..*./ooooo/ooooo", praise: ONE_ONE_PRAISE,
                cues: &[Cue(IN_TWO, "11.../N..../....."), Cue(ONE_ONE, "11.../.N.../.....")] },
            Task { goal: Goal::Dig, board: "oo./oo*/oo./oo./oo*", praise: RIGHT,
                cues: &[Cue(ONE_ONE_ALONE, "")] },
        ],
        Lesson::OneTwo => &[
            Task { goal: Goal::Flag, board: "*.**./ooooo/ooooo", praise: ONE_TWO_PRAISE,
                cues: &[Cue(ALLOWS_ONE, "<<.../N..../....."), Cue(ONE_TWO, "<<.../.N.../.....")] },
            Task { goal: Goal::Flag, board: ".oo/*oo/*oo/.oo/*oo", praise: RIGHT,
                cues: &[Cue(ONE_TWO_ALONE, "")] },
        ],
        Lesson::OneTwoOne => &[
            Task { goal: Goal::Flag, board: "*.*/ooo/ooo", praise: BOTH_ENDS,
                cues: &[Cue(ALLOWS_ONE, "<<./N../..."), Cue(ONE_TWO_AGAIN, "<<./.N./...")] },
            Task { goal: Goal::Dig, board: "F.F/ooo/ooo", praise: ONE_TWO_ONE_PRAISE,
                cues: &[Cue(DIG_BETWEEN, ".../.N./...")] },
            Task { goal: Goal::Dig, board: "oo*/oo./oo*", praise: RIGHT,
                cues: &[Cue(ONE_TWO_ONE_ALONE, "")] },
        ],
        Lesson::OneTwoTwoOne => &[
            Task { goal: Goal::Flag, board: ".**./oooo/oooo", praise: BOTH_ENDS,
                cues: &[Cue(ALLOWS_ONE, "<<../N.../...."), Cue(ONE_TWO, "<<../.N../....")] },
            Task { goal: Goal::Dig, board: ".FF./oooo/oooo", praise: ONE_TWO_TWO_ONE_PRAISE,
                cues: &[Cue(DIG_AN_END, "..../N.../....")] },
            Task { goal: Goal::Dig, board: ".oo/*oo/*oo/.oo", praise: RIGHT,
                cues: &[Cue(ONE_TWO_TWO_ONE_ALONE, "")] },
        ],
        Lesson::Reducing => &[
            Task { goal: Goal::Dig, board: "*..*./ooooo/ooFoo/ooooo", praise: REDUCED_PRAISE,
                cues: &[
                    Cue(NEEDS_ONE_MORE, "...../.N.../...../....."),
                    Cue(IN_TWO, "11.../N..../...../....."),
                    Cue(REDUCED, "11.../.N.../...../....."),
                ] },
            Task { goal: Goal::Dig, board: "ooo./ooo*/oFo./ooo./ooo*", praise: RIGHT,
                cues: &[Cue(REDUCED_ALONE, "")] },
        ],
        Lesson::MineCount => &[
            Task { goal: Goal::Dig, board: "..Fo/*.Fo/ooFo/oooo", praise: COUNTER_PRAISE,
                cues: &[Cue(ONE_LEFT, ""), Cue(TAKES_THE_LAST, "##../11../N.../....")] },
        ],
        Lesson::Guessing => &[
            Task { goal: Goal::Guess, board: "o../.**/*.o", praise: GUESS_PRAISE,
                cues: &[Cue(MUST_GUESS, ""), Cue(RISKY, ".../.../..N"), Cue(GUESS, "N../.?./...")] },
        ],
    }
}
