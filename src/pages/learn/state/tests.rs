use language::Language;
use minesweeper::Face;
use minesweeper::coach::{Goal, Grade, Mark, Puzzle};

use super::*;
use crate::pages::minesweeper::state::tests::{Tab as Game, board_link};
use crate::store::testing::{failed, finished};

type Tab = crate::store::testing::Tab<State>;

impl Tab {
    fn answer(&mut self) {
        if let Some(job) = self.pending_search() {
            self.send(finished(job));
        } else if let Some(job) = self.pending_help() {
            self.send(finished(job));
        }
    }

    fn puzzle(&self) -> &Puzzle {
        &self.attempt().unwrap().exercise.puzzle
    }

    fn words(&self) -> String {
        self.attempt()
            .unwrap()
            .shown()
            .unwrap()
            .beat
            .words
            .text(Language::English)
            .to_owned()
    }

    fn solve(&mut self) {
        for cell in self.puzzle().answers() {
            self.send(match self.puzzle().goal() {
                Goal::Flag | Goal::FlagAll => Msg::Input(Intent::Mark, cell),
                Goal::Chord => Msg::Input(Intent::Dig, self.puzzle().chord().unwrap_or(cell)),
                Goal::Point | Goal::Dig | Goal::Guess => Msg::Input(Intent::Dig, cell),
            });
        }
        assert!(self.attempt().unwrap().is_solved());
    }

    fn solve_lesson(&mut self) {
        self.solve();
        while !self.is_last_exercise() {
            self.next();
            self.solve();
        }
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
fn the_lessons_end_by_saying_so_and_a_new_visit_goes_on_from_the_first_not_done() {
    let mut tab = at("");
    for lesson in Lesson::ALL {
        tab.next();
        assert_eq!(
            (tab.lesson, tab.browser.tab::<State>("").lesson),
            (Some(lesson), Some(lesson))
        );
        tab.solve_lesson();
        tab.next();
    }
    assert_eq!(
        (&tab.stage, tab.browser.tab::<State>("").lesson),
        (&Stage::Finished, None)
    );
}

#[test]
fn after_the_last_lesson_come_those_that_were_skipped() {
    let mut tab = at("lesson=guessing");
    tab.solve_lesson();
    tab.next();
    assert_eq!(tab.lesson, Some(Lesson::Counting));
}

#[test]
fn a_wrong_dig_is_called_wrong_explained_and_taken_back() {
    let mut tab = at("lesson=1-2-1");
    tab.solve();
    tab.next();
    tab.solve();
    tab.next();
    let (ask, mine) = (tab.words(), tab.puzzle().size().nearest(2, 0));
    tab.send(Msg::Input(Intent::Dig, mine));
    tab.answer();
    assert!(
        tab.puzzle().board().face(mine) == Face::Covered
            && tab.words().starts_with("Wrong: that is a mine")
    );
    tab.send(Msg::Step(3));
    assert_eq!(
        tab.attempt().unwrap().shown().unwrap().beat.mark(mine),
        Some(Mark::Mine)
    );
    tab.send(Msg::Step(4));
    assert_eq!(tab.words(), ask);
}

#[test]
fn a_tap_on_the_cell_to_flag_is_told_how_and_is_no_wrong_move() {
    let mut tab = at("lesson=flags");
    tab.send(Msg::Input(Intent::Dig, tab.puzzle().answers()[0]));
    let attempt = tab.attempt().unwrap();
    assert_eq!(
        (attempt.remark, attempt.had_help, tab.pending_help()),
        (Some(Remark::NeedsFlag), false, None)
    );
}

#[test]
fn practice_gets_harder_with_success_and_eases_after_help() {
    let mut tab = at("lesson=practice");
    for _ in 0..3 {
        tab.solve();
        tab.next();
    }
    assert_eq!(
        (tab.progress.grade(), tab.progress.practice_solved()),
        (Grade::Overlap, 3)
    );
    tab.send(Msg::Hint);
    tab.solve();
    assert_eq!(
        (tab.progress.grade(), tab.progress.practice_solved()),
        (Grade::Counting, 3)
    );
}

#[test]
fn an_own_mistake_comes_back_until_it_is_solved_unaided_and_then_counts() {
    let mut game = Game::open(&board_link("*..."));
    game.dig(1, 0);
    game.dig(0, 0);
    game.send(crate::pages::minesweeper::state::SetupMsg::NewGame);
    let mut tab: Tab = game.browser.tab("lesson=practice");
    tab.answer();
    tab.send(Msg::Hint);
    for is_own in [true, false, true, false, false] {
        assert_eq!(tab.attempt().unwrap().exercise.mistake.is_some(), is_own);
        tab.solve();
        tab.next();
    }
    assert_eq!(tab.progress.practice_solved(), 4);
}

#[test]
fn progress_from_two_tabs_adds_up_and_is_in_the_backup() {
    let mut first = at("lesson=counting");
    let mut second = first.browser.tab::<State>("lesson=flags");
    second.answer();
    first.solve_lesson();
    second.hear_other_tabs();
    second.solve_lesson();

    let mut elsewhere = at("lesson=chording");
    elsewhere.solve_lesson();
    elsewhere.browser.import(&second.browser.backup());
    elsewhere.reload_at("");
    assert_eq!(elsewhere.lesson, Some(Lesson::OneOne));
}

#[test]
fn a_lesson_can_be_chosen_or_linked_and_an_unknown_one_is_named() {
    let mut tab = at("lesson=castling");
    assert_eq!(
        (tab.has_bad_link, tab.lesson),
        (true, Some(Lesson::Counting))
    );
    tab.send(Msg::DismissProblem);
    assert!(!tab.has_bad_link);
    tab.send(Msg::Zoom(CellSize::Pixels(60)));
    assert_eq!(
        (tab.zoom, tab.library.prefs().cell_size),
        (CellSize::Pixels(60), CellSize::Fit)
    );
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
        match tab.pending_search() {
            Some(job) => tab.send(failed(job)),
            None => tab.send(failed(tab.pending_help().unwrap())),
        }
        assert!(tab.has_failed());
        tab.send(Msg::Retry);
        tab.answer();
        assert!(!tab.has_failed() && tab.attempt().is_some());
        tab.send(Msg::Hint);
    }
}
