use language::{Language, phrases};
use minesweeper::coach::{Lesson, Progress};

phrases! {
    pub LESSON: "Lesson", "단원";
    pub SOLVED: "That’s right.", "정답입니다.";
    pub LOADING: "Loading…", "불러오는 중…";
    pub NEXT: "Next", "다음";
    pub PLAY: "Play a game", "게임 하기";
    PRACTICE: "Practice · {0} solved", "연습 · {0}개 해결";
    COUNTING: "Counting", "숫자 읽기";
    FLAGS: "Flags", "깃발";
    CHORDING: "Chording", "한꺼번에 열기";
    REDUCING: "Reducing a pattern", "패턴 줄이기";
    MINE_COUNT: "The mine count", "지뢰 수 세기";
    GUESSING: "Guessing well", "잘 찍는 법";
    BAD_LINK: "This link’s “lesson” must be {0} or practice.", "이 링크의 ‘lesson’은 {0}, practice 중 하나여야 합니다.";
}

/// `None` is the practice.
pub fn title(lang: Language, lesson: Option<Lesson>, progress: &Progress) -> String {
    let Some(lesson) = lesson else { return lang.fill(PRACTICE, &[&progress.practice_solved()]) };
    let name = match lesson {
        Lesson::Counting => lang.say(COUNTING),
        Lesson::Flags => lang.say(FLAGS),
        Lesson::Chording => lang.say(CHORDING),
        Lesson::OneOne | Lesson::OneTwo | Lesson::OneTwoOne | Lesson::OneTwoTwoOne => lesson.key(),
        Lesson::Reducing => lang.say(REDUCING),
        Lesson::MineCount => lang.say(MINE_COUNT),
        Lesson::Guessing => lang.say(GUESSING),
    };
    let tick = if progress.is_done(lesson) { " ✓" } else { "" };
    format!("{}/{} · {name}{tick}", lesson as usize + 1, Lesson::ALL.len())
}

pub fn bad_link(lang: Language) -> String {
    lang.fill(BAD_LINK, &[&Lesson::ALL.map(Lesson::key).join(", ")])
}
