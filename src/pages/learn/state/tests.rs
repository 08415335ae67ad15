use minesweeper::coach::{Goal, Grade, Light};
use minesweeper::{Face, Intent};

use super::*;
use crate::pages::minesweeper::state::tests::{Tab as Game, board_link};
use crate::store::Progress;

type Tab = crate::store::testing::Tab<State>;

impl Tab {
    fn inquiry(&self) -> Inquiry {
        self.search.clone().or(self.coaching.inquiry.clone()).unwrap()
    }

    fn answer(&mut self) {
        let progress = Progress::Done(self.inquiry().question.answer(&mut |_| {}).into());
        self.send(Inquiry { progress, ..self.inquiry() });
    }

    fn puzzle(&self) -> &coach::Puzzle {
        &self.exercise.as_ref().unwrap().puzzle
    }

    fn solve(&mut self) {
        for cell in self.puzzle().answers() {
            self.send(match self.puzzle().goal() {
                Goal::FlagAll => Msg::Input(Intent::Mark, cell),
                Goal::Chord => Msg::Input(Intent::Dig, self.puzzle().size().nearest(3, 1)),
                _ => Msg::Input(Intent::Dig, cell),
            });
        }
        assert!(self.is_solved());
    }

    fn next(&mut self) {
        self.send(Msg::Next);
        self.answer();
    }
}

fn at(query: &str) -> Tab {
    let mut tab = Tab::open(query);
    tab.answer();
    tab
}

#[test]
fn the_lessons_lead_to_practice_and_a_new_visit_goes_on_from_the_first_not_done() {
    let mut tab = at("");
    for lesson in Lesson::ALL {
        assert_eq!((tab.lesson, tab.browser.tab::<State>("").lesson), (Some(lesson), Some(lesson)));
        tab.solve();
        tab.next();
    }
    assert_eq!((tab.lesson, tab.address.to_string().as_str()), (None, "lesson=practice"));
}

#[test]
fn a_wrong_dig_is_taken_back_and_explained() {
    let mut tab = at("lesson=counting");
    let mine = tab.puzzle().size().nearest(1, 0);
    tab.send(Msg::Input(Intent::Dig, mine));
    tab.answer();
    assert_eq!(tab.puzzle().board().face(mine), Face::Covered);
    assert!(tab.coaching.told().unwrap().slide.lights.contains(&(mine, Light::Mine)));
    tab.send(Msg::Hint);
    assert_eq!(tab.coaching.told(), None);
}

#[test]
fn practice_gets_harder_with_success_and_eases_after_help() {
    let mut tab = at("lesson=practice");
    for _ in 0..3 {
        tab.solve();
        tab.next();
    }
    assert_eq!((tab.progress.grade(), tab.progress.practice_solved()), (Grade::Overlap, 3));
    tab.send(Msg::Hint);
    tab.solve();
    assert_eq!((tab.progress.grade(), tab.progress.practice_solved()), (Grade::Counting, 3));
}

#[test]
fn an_own_mistake_comes_back_until_it_is_solved_unaided() {
    let mut game = Game::open(&board_link("*..."));
    game.dig(1, 0);
    game.dig(0, 0);
    let mut tab: Tab = game.visit("lesson=practice");
    tab.answer();
    tab.send(Msg::Hint);
    for is_own in [true, false, true, false, false] {
        assert_eq!(tab.exercise.as_ref().unwrap().mistake.is_some(), is_own);
        tab.solve();
        tab.next();
    }
}

#[test]
fn progress_from_two_tabs_adds_up_and_is_in_the_backup() {
    let mut first = at("lesson=counting");
    let mut second = first.browser.tab::<State>("lesson=flags");
    second.answer();
    first.solve();
    second.hear_other_tabs();
    second.solve();

    let mut elsewhere = at("lesson=chording");
    elsewhere.solve();
    elsewhere.browser.import(&second.browser.backup());
    elsewhere.reload_at("");
    assert_eq!(elsewhere.lesson, Some(Lesson::OneOne));
}

#[test]
fn a_lesson_can_be_chosen_or_linked_and_an_unknown_one_is_named() {
    let mut tab = at("lesson=castling");
    assert_eq!((tab.has_bad_link, tab.lesson), (true, Some(Lesson::Counting)));
    tab.send(Msg::DismissProblem);
    assert!(!tab.has_bad_link);
    tab.send(Msg::Zoom(CellSize::Pixels(60)));
    assert_eq!((tab.zoom, tab.library.prefs().cell_size), (CellSize::Pixels(60), CellSize::Fit));
    tab.send(Msg::Choose(Some(Lesson::OneTwo)));
    tab.reload();
    assert_eq!(tab.lesson, Some(Lesson::OneTwo));
    tab.go("lesson=1-1");
    assert_eq!(tab.lesson, Some(Lesson::OneOne));
}

#[test]
fn a_solver_that_fails_to_load_is_told_and_can_be_tried_again() {
    let mut tab = Tab::open("");
    for _ in ["the lesson", "a hint"] {
        tab.send(Inquiry { progress: Progress::Failed, ..tab.inquiry() });
        assert!(tab.has_failed());
        tab.send(Msg::Retry);
        tab.answer();
        assert!(!tab.has_failed() && tab.exercise.is_some());
        tab.send(Msg::Hint);
    }
}
