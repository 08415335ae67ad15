use super::*;
use crate::library::Change;
use crate::pages::tictactoe::state::sounds::{CROSS, NOUGHT};
use crate::store::{Effect, Tune};

#[test]
fn choosing_the_same_opponent_changes_nothing() {
    let mut tab = Tab::open("");
    tab.play("4");
    tab.send(SetupMsg::Start(Variant::Classic, Players::TwoPeople));
    assert_eq!(tab.marks(), "....X....");
}

#[test]
fn the_computer_drops_its_move_on_a_jump_or_a_restart_and_waits_in_the_past() {
    let mut tab = Tab::open("opponent=easy&moves=40");
    tab.play("81");
    tab.seek(1);
    tab.wait(5_000);
    assert_eq!(
        (tab.marks().as_str(), tab.note()),
        ("....X....", Note::ComputerMovedNext)
    );
    tab.seek(3);
    tab.wait(THINKING_MS);
    assert_eq!(tab.step(), 4);
    tab.play(&tab.marks().find('.').unwrap().to_string());
    tab.send(SetupMsg::NewGame);
    tab.wait(THINKING_MS - 1);
    assert_eq!(tab.marks(), ".........");
}

#[test]
fn space_starts_the_next_game_only_while_a_result_is_on_show() {
    for result_line in [false, true] {
        let mut tab = Tab::open("moves=0314");
        tab.library.apply(Change::Prefs(Prefs {
            result_line,
            ..tab.prefs
        }));
        tab.send(Event::Library);
        tab.play("2");
        assert!(!tab.offers_next_game());
        tab.wait(FINALE_MS);
        assert_eq!(
            (tab.offers_next_game(), tab.dialog.is_none()),
            (true, result_line)
        );
        tab.send(UiMsg::CloseDialog);
        assert_eq!(tab.offers_next_game(), result_line);
    }
}

#[test]
fn who_starts_alternates_against_the_computer() {
    let mut tab = Tab::open("opponent=easy");
    tab.send(SetupMsg::NewGame);
    for person in [Mark::X, Mark::O, Mark::X] {
        tab.wait(THINKING_MS);
        assert_eq!(
            (tab.game().players().person(), tab.game().is_persons_turn()),
            (Some(person), true)
        );
        tab.play(&tab.marks().find('.').unwrap().to_string());
        tab.send(SetupMsg::NewGame);
    }
}

#[test]
fn moves_sound_unless_muted_and_travel_is_silent() {
    let mut tab = Tab::open("moves=03");
    tab.play("142");
    tab.seek(2);
    assert_eq!(tab.output, [&CROSS, &NOUGHT, &Tune::WIN].map(Effect::Sound));
    tab.library.apply(Change::Prefs(Prefs {
        muted: true,
        ..tab.prefs
    }));
    tab.play("8");
    assert_eq!((tab.step(), tab.output.len()), (3, 3));

    let mut tab = Tab::open("opponent=perfect&as=o&moves=0314");
    tab.wait(THINKING_MS);
    assert_eq!(tab.output, [Effect::Sound(&Tune::LOSS)]);
}

#[test]
fn ultimates_computer_waits_for_both_its_search_and_its_pause() {
    let mut tab = Tab::open("variant=ultimate&opponent=strong");
    assert_eq!(tab.computer.search.job(), None);
    tab.play("44");
    tab.answer_searches();
    tab.wait(THINKING_MS - 1);
    assert_eq!(tab.step(), 1);
    tab.wait(1);
    assert_eq!((tab.step(), tab.computer.search.job()), (2, None));

    let mut tab = Tab::open("variant=ultimate&opponent=strong&as=o");
    tab.wait(5_000);
    assert_eq!(tab.step(), 0);
    tab.answer_searches();
    tab.wait(0);
    assert_eq!(tab.step(), 1);
}

#[test]
fn a_search_is_dropped_with_its_position() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.seek(0),
        |tab| tab.send(SetupMsg::Start(Variant::Classic, EASY)),
        |tab| tab.send(Event::Visible(false)),
    ];
    for leave in ways {
        let mut tab = Tab::open("variant=ultimate&opponent=easy");
        tab.play("44");
        let asked = tab.computer.search.pending().unwrap();
        leave(&mut tab);
        assert_eq!(tab.computer.search.job(), None);

        let moves = tab.history().moves();
        let late = TaskStatus::Done(Some(Move::from_index(36).unwrap()).into());
        tab.send(Reply {
            job: asked,
            status: late,
        });
        tab.wait(5_000);
        assert_eq!(tab.history().moves(), moves);
    }
}

#[test]
fn a_search_that_fails_to_load_is_told_and_can_be_tried_again() {
    let mut tab = Tab::open("variant=ultimate&opponent=medium");
    tab.play("44");
    tab.send(failed(tab.computer.search.pending().unwrap()));
    tab.wait(5_000);
    assert_eq!(tab.note(), Note::SearchFailed);
    tab.send(UiMsg::Retry);
    tab.answer_searches();
    tab.wait(0);
    assert_eq!(
        (tab.step(), tab.note()),
        (2, Note::SentTo(tab.last_move().unwrap().square))
    );
}
