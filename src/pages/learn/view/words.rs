use language::{Language, phrases};
use minesweeper::coach::{Lesson, Progress};

phrases! {
    pub LESSONS: "Lessons", "단원";
    pub DONE: "done", "완료";
    pub LOADING: "Loading…", "불러오는 중…";
    pub NEXT: "Next", "다음";
    pub GO_ON: "Go on", "계속";
    pub NEXT_LESSON: "Next lesson", "다음 단원";
    pub HOLD_TO_FLAG: "Right cell. Hold to flag it.", "그 칸이 맞습니다. 길게 눌러 깃발을 꽂으세요.";
    pub RIGHT_CLICK_TO_FLAG:
        "Right cell. Right-click to flag it, or press F.",
        "그 칸이 맞습니다. 오른쪽 클릭이나 F로 깃발을 꽂으세요.";
    pub PRESS_THE_NUMBER:
        "That cell is safe. But this time, press the number.",
        "안전한 칸입니다. 하지만 이번에는 숫자를 누르세요.";
    pub LOOK_NEARER:
        "That cell is safe. But there is one nearer to your slip.",
        "안전한 칸입니다. 하지만 실수한 곳에 더 가까운 칸이 있습니다.";
    pub FIND_THE_MINE:
        "That cell is safe. But this time, find the mine.",
        "안전한 칸입니다. 하지만 이번에는 지뢰를 찾으세요.";
    pub ALL_DONE: "You have finished the lessons", "모든 단원을 마쳤습니다";
    pub READY:
        "You know all that a real game needs. This one can be won without guessing.",
        "이제 실전에 필요한 것은 다 배웠습니다. 첫 판은 찍지 않고 이길 수 있습니다.";
    pub PLAY: "Play your first game", "첫 게임 하기";
    pub PRACTISE: "Practise more", "더 연습하기";
    LESSON_OF: "Lesson {0} of {1} · {2}", "{1}단원 중 {0}단원 · {2}";
    PRACTICE: "Practice · {0} solved", "연습 · {0}개 해결";
    COUNTING: "Counting", "숫자 읽기";
    FLAGS: "Flags", "깃발";
    CHORDING: "Chording", "한꺼번에 열기";
    REDUCING: "Reducing", "패턴 줄이기";
    MINE_COUNT: "The mine count", "지뢰 수 세기";
    GUESSING: "Guessing well", "잘 찍는 법";
    BAD_LINK:
        "This link’s “lesson” must be {0} or practice.",
        "이 링크의 ‘lesson’은 {0}, practice 중 하나여야 합니다.";
}

/// Such as "Lesson 2 of 10 · Flags". `None` is the practice.
pub fn heading(lang: Language, lesson: Option<Lesson>, progress: &Progress) -> String {
    let name = name(lang, lesson, progress);
    match lesson {
        Some(lesson) => lang.fill(
            LESSON_OF,
            &[&(lesson as usize + 1), &Lesson::ALL.len(), &name],
        ),
        None => name,
    }
}

pub fn name(lang: Language, lesson: Option<Lesson>, progress: &Progress) -> String {
    let Some(lesson) = lesson else {
        return lang.fill(PRACTICE, &[&progress.practice_solved()]);
    };
    let name = match lesson {
        Lesson::Counting => lang.say(COUNTING),
        Lesson::Flags => lang.say(FLAGS),
        Lesson::Chording => lang.say(CHORDING),
        Lesson::OneOne | Lesson::OneTwo | Lesson::OneTwoOne | Lesson::OneTwoTwoOne => lesson.key(),
        Lesson::Reducing => lang.say(REDUCING),
        Lesson::MineCount => lang.say(MINE_COUNT),
        Lesson::Guessing => lang.say(GUESSING),
    };
    name.to_owned()
}

pub fn bad_link(lang: Language) -> String {
    lang.fill(BAD_LINK, &[&Lesson::ALL.map(Lesson::key).join(", ")])
}
