use tictactoe::Blunder;
use tictactoe::ultimate::{Assessment, Question};

use super::*;

/// A game of Ultimate that O wins.
const ULTIMATE: &str = "variant=ultimate&moves=\
    833007733777766225588661177885511227722336600880022888877111162440011884444555533554462675500581";

#[test]
fn first_mistake_lands_before_it_with_the_better_square_playable() {
    let mut tab = Tab::open("moves=0314");
    tab.play("2");
    tab.wait(FINALE_MS);
    tab.send(ReviewMsg::ShowFirstMistake);
    let centre = Square::new(4).unwrap().into();
    let mistake = Mistake { number: 2, cost: Cost::Exact(Blunder::ThrewAwayDraw), better: centre };
    assert_eq!((tab.step(), tab.dialog, tab.note()), (1, None, Note::Mistake(mistake)));
    tab.send(Msg::Input(mistake.better));
    assert_eq!(tab.marks(), "X...O....");
}

#[test]
fn next_mistake_steps_through_the_players_own() {
    // O throws away the draw, and then each side misses a win in turn.
    for (players, steps) in [("", vec![1, 2, 3]), ("&opponent=easy", vec![2]), ("&opponent=easy&as=o", vec![1, 3])] {
        let mut tab = Tab::open(&format!("moves=0127{players}"));
        tab.send(ReviewMsg::ShowFirstMistake);
        let mut visited = vec![tab.step()];
        while tab.next_mistake().is_some() {
            assert!(tab.game().is_persons_turn());
            tab.send(ReviewMsg::ShowNextMistake);
            visited.push(tab.step());
        }
        assert_eq!(visited, steps, "{players}");
    }
}

#[test]
fn only_the_switch_leaves_the_analysis_on_for_the_next_game() {
    let mut tab = Tab::open("moves=03142");
    tab.send(ReviewMsg::ShowFirstMistake);
    assert!(tab.shows_analysis());
    tab.send(SetupMsg::NewGame);
    assert!(!tab.shows_analysis());
    tab.send(ReviewMsg::ToggleAnalysis);
    tab.send(SetupMsg::NewGame);
    tab.reload();
    assert!(tab.shows_analysis());
}

#[test]
fn ultimates_review_goes_to_the_first_swing_once_it_is_known() {
    let mut tab = Tab::open(ULTIMATE);
    assert_eq!(tab.analysis.search, None);
    tab.send(ReviewMsg::ShowFirstMistake);
    let search = tab.analysis.search.clone().unwrap();
    tab.send(SearchMsg::News(Inquiry { progress: Progress::Working(Some(40)), ..search }));
    assert_eq!((tab.note(), tab.step()), (Note::Reviewing(40), 48));

    tab.answer_searches();
    let first = tab.first_mistake().unwrap();
    assert_eq!((tab.note(), tab.step(), tab.analysis.verdicts.len()), (Note::Mistake(first), first.number - 1, 49));
    assert!(tab.position().play(first.better).is_ok());
    tab.seek(47);
    assert_eq!(tab.note(), Note::Assessment(Assessment::Win { winner: Mark::O, moves: 1 }));
}

#[test]
fn a_review_does_not_move_someone_who_has_moved_on() {
    let mut tab = Tab::open(ULTIMATE);
    tab.send(ReviewMsg::ShowFirstMistake);
    tab.seek(1);
    tab.answer_searches();
    assert_eq!(tab.step(), 1);
}

#[test]
fn a_new_branch_is_reviewed_only_from_its_fork() {
    let mut tab = Tab::open("variant=ultimate&moves=444004");
    tab.send(ReviewMsg::ToggleAnalysis);
    tab.answer_searches();
    tab.seek(2);
    assert_eq!(tab.analysis.search, None);
    tab.play("01");
    assert!(matches!(*tab.analysis.search.as_ref().unwrap().question, Question::Review { known: 3, .. }));
    tab.answer_searches();
    assert_eq!(tab.analysis.verdicts.len(), 4);
}
