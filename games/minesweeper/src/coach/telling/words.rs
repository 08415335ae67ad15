//! The sentences of a proof. `[2]` is drawn like the tile of that number.

use language::phrases;

phrases! {
    pub OTHERS_SAFE: "its other {0|cell is|cells are} safe", "나머지 {0}칸은 안전합니다";
    pub FLAG_IS_WRONG: "this flag is wrong", "이 깃발은 틀렸습니다";
    pub MINES: "{0#} {0|mine|mines}", "지뢰 {0}개";
    pub MORE_MINES: "{0#} more {0|mine|mines}", "남은 지뢰 {0}개";
    pub PATTERN: "Known as {0}.", "이것을 {0} 패턴이라고 합니다.";

    pub EMPTY: "This empty cell touches no mine, so {0}.", "이 빈칸에는 지뢰가 닿지 않으니 {0}.";
    pub HAS_ITS_MINE: "This [1] already has its mine, so {0}.", "이 [1]의 지뢰는 이미 찾았으니 {0}.";
    pub HAS_ITS_MINES:
        "This [{0}] already has its {0#} mines, so {1}.",
        "이 [{0}]의 지뢰는 모두 찾았으니 {1}.";
    pub ONLY_COVERED:
        "This [{0}] touches only {0#} covered {0|cell|cells}, so {0|that is a mine|they are all mines}.",
        "이 [{0}]에 닿은 닫힌 칸은 {0}개뿐이니, 그곳이 지뢰입니다.";
    pub ONLY_LEFT:
        "Without the safe ones, this [{0}] touches only {0#} {0|cell|cells}, so {0|that is a mine|all are mines}.",
        "안전한 칸을 빼면 이 [{0}]에는 {0}칸만 남으니, 그곳이 지뢰입니다.";
    pub EACH_FILLED:
        "Each of these numbers has only just enough cells, so those cells are mines.",
        "이 숫자들은 닿은 칸이 딱 지뢰 수만큼이니, 그 칸들은 지뢰입니다.";

    pub MUST_HOLD:
        "This [{0}] needs {1}, somewhere in these {2#} cells.",
        "이 [{0}]의 {1}는 이 {2}칸 안에 있습니다.";
    pub HOLD_AT_LEAST:
        "This [{0}] needs {1} from {2#} cells, so these {3#} hold at least {4#}.",
        "이 [{0}]의 {1}는 {2}칸 안에 있으니, 이 {3}칸에 적어도 {4}개가 있습니다.";
    pub THAT_FILLS: "That fills this [{0}], so {1}.", "그것으로 이 [{0}]도 다 차니, {1}.";
    pub ALLOWS:
        "This [{0}] allows only {1} in these {2#} cells.",
        "이 {2}칸에는 이 [{0}]의 {1}까지만 들어갑니다.";
    pub SPILLS:
        "This [{0}] needs {1}, so its other {2|cell is a mine|cells are mines}.",
        "이 [{0}]에는 {1}가 필요하니, 나머지 {2}칸은 지뢰입니다.";

    pub FOUND:
        "Of the {0} {0|mine|mines}, {1} {1|is|are} known. That leaves {2}.",
        "지뢰 {0}개 중 이 {1}개는 찾았습니다. 남은 것은 {2}개입니다.";
    pub NONE_FOUND: "The whole board has only {0} {0|mine|mines}.", "판 전체의 지뢰는 {0}개뿐입니다.";
    pub THIS_TAKES: "This [{0}] needs {1}, in these cells.", "이 [{0}]의 {1}는 이 칸들 안에 있습니다.";
    pub THESE_TAKE:
        "These numbers need {0} {0|mine|mines} between them, in these cells.",
        "이 숫자들의 지뢰 {0}개는 이 칸들 안에 있습니다.";
    pub USED_UP:
        "No mine is left for {0|this cell|these cells}, so {0|it is|they are} safe.",
        "남는 지뢰가 없으니 이 {0}칸은 안전합니다.";
    pub USED_UP_FLAG:
        "No mine is left for this cell, so its flag is wrong.",
        "남는 지뢰가 없으니 이 깃발은 틀렸습니다.";
    pub FILLS_UP:
        "That leaves {0} {0|mine|mines} for {0} {0|cell|cells}, so {0|it is a mine|all are mines}.",
        "지뢰 {0}개에 남은 칸도 {0}개이니 모두 지뢰입니다.";

    pub IF_MINE: "What if this cell were a mine?", "이 칸이 지뢰라면 어떻게 될까요?";
    pub IF_SAFE: "What if this cell were safe?", "이 칸이 안전하다면 어떻게 될까요?";
    pub THEN_MINES:
        "Then this [{0}] would need {1|a mine in this cell|mines in these cells}.",
        "그러면 이 [{0}] 때문에 이 {1}칸은 지뢰여야 합니다.";
    pub THEN_SAFE:
        "Then this [{0}] would be full, and {1|this cell|these cells} safe.",
        "그러면 이 [{0}]의 지뢰가 다 차서 이 {1}칸은 안전합니다.";
    pub TOO_MANY:
        "But then this [{0}] would touch too many mines.",
        "그러면 이 [{0}]에 닿는 지뢰가 너무 많아집니다.";
    pub TOO_FEW: "But then this [{0}] could not get enough mines.", "그러면 이 [{0}]에 닿는 지뢰가 모자랍니다.";
    pub NO_WAY:
        "Then these numbers could not all be right, wherever the other mines lay.",
        "그러면 나머지 지뢰가 어디 있어도 이 숫자들이 다 맞을 수 없습니다.";
    pub NO_WAY_WITH_COUNT:
        "Then these numbers could not all be right with exactly {0} {0|mine|mines} left.",
        "그러면 남은 지뢰 {0}개로는 이 숫자들을 다 맞출 수 없습니다.";
    pub SO_SAFE: "That cannot be, so this cell is safe.", "그럴 수는 없으니 이 칸은 안전합니다.";
    pub SO_WRONG: "That cannot be, so this flag is wrong.", "그럴 수는 없으니 이 깃발은 틀렸습니다.";
    pub SO_MINE: "That cannot be, so this cell is a mine.", "그럴 수는 없으니 이 칸은 지뢰입니다.";
}
