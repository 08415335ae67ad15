use minesweeper::formats::{FormatError, write_game};

use super::rewind::lost;
use super::*;

fn query(link: &str) -> &str {
    link.split_once('?').unwrap().1
}

#[test]
fn giving_the_mines_away_is_help() {
    for msg in [ShareMsg::BoardLinked, ShareMsg::SaveBoard] {
        let mut tab = Tab::open("width=30&height=16&mines=99");
        tab.dig(4, 4);
        tab.send(msg);
        assert!(tab.game().had_help());
    }
}

#[test]
fn links_carry_a_challenge_and_a_replay_to_someone_else() {
    let game = lost().game().clone();
    let challenge = Tab::open(query(&link::to_board("site", &game).unwrap()));
    assert_eq!(
        (challenge.game().layout(), challenge.overlay().subject),
        (game.layout(), Some(challenge.cell(2, 0)))
    );
    let replay = Tab::open(query(&link::to_replay("site", &game, None).unwrap()));
    assert_eq!(replay.shown_game().moves(), game.moves());
}

#[test]
fn a_saved_board_opens_again() {
    let mut tab = lost();
    tab.send(ShareMsg::SaveBoard);
    let mut friend = Tab::open("");
    friend.send(ShareMsg::Open(Some(tab.last_download())));
    friend.solve();
    assert_eq!(friend.game().layout(), tab.game().layout());
}

#[test]
fn a_game_too_long_for_a_link_goes_through_a_file_and_outlasts_a_reload() {
    let mut tab = on_board("*.*.");
    for _ in 0..2_400 {
        tab.mark(3, 0);
    }
    tab.dig(0, 0);
    assert_eq!(link::to_replay("site", tab.game(), None), None);
    tab.send(ShareMsg::SaveReplay);

    let mut friend = Tab::open(&format!("replay={}", write_game(lost().game())));
    friend.send(ShareMsg::Open(Some(tab.last_download())));
    friend.solve();
    friend.reload();
    assert_eq!(friend.shown_game().moves().len(), 2_401);
}

#[test]
fn the_replay_file_of_version_1_opens() {
    let mut tab = Tab::open("");
    tab.send(ShareMsg::Open(Some(
        include_bytes!("../../../../../tests/samples/replay-1.txt").to_vec(),
    )));
    tab.solve();
    tab.seek(usize::MAX);
    assert_eq!(
        (tab.picture().matches('F').count(), tab.shown_millis()),
        (10, 3_421)
    );
}

#[test]
fn a_bad_file_names_its_cause_in_the_dialog() {
    let mut tab = Tab::open("");
    for (bytes, error) in [
        (None, FileError::Unreadable),
        (
            Some(b"*..\n..".to_vec()),
            FileError::Refused(language::Translated::new(|lang| {
                FormatError::UnevenRow { line: 2 }.words(lang)
            })),
        ),
    ] {
        tab.send(ShareMsg::Open(bytes));
        tab.solve();
        assert_eq!(tab.dialog, Some(Dialog::Share(Some(error))));
    }
}

#[test]
fn a_pasted_challenge_is_played_from_its_starting_cell() {
    let mut tab = Tab::open("");
    tab.send(ShareMsg::Open(
        link::to_board("site", lost().game()).map(String::into_bytes),
    ));
    tab.solve();
    let rival = lost().game().challenge(false).unwrap().rival().cloned();
    assert_eq!(
        tab.advice(),
        Advice::KnownBoard {
            start: Some(tab.cell(2, 0)),
            rival
        }
    );
}

#[test]
fn readers_that_fail_to_load_are_named() {
    let mut tab = Tab::open("");
    tab.send(ShareMsg::Open(Some(b"*.".to_vec())));
    tab.send(ShareMsg::Opened(failed(tab.file.pending().unwrap())));
    let Some(Dialog::Share(Some(FileError::NoReaders(question)))) = tab.dialog.clone() else {
        panic!("no message")
    };
    tab.send(ShareMsg::Reopen(question));
    assert_eq!(
        (tab.advice(), &tab.dialog),
        (
            Advice::Working(Work::Reading, None),
            &Some(Dialog::Share(None))
        )
    );
    tab.solve();
    assert_eq!(tab.picture(), "##");
}

#[test]
fn a_link_outlasts_what_chat_programs_do_to_it() {
    for seed in 0..100 {
        let game = Game::new(Preset::Expert.config(), minesweeper::Mode::Classic, seed);
        let game = game
            .reduce(minesweeper::Action::OpenCell {
                cell: CellId::default(),
                now: 0,
            })
            .unwrap();
        let link = link::to_board("site", &game).unwrap();
        assert!(!link.ends_with(['-', '_']));
        let ending = [".", ")", "%20", "?utm_source=x", ")."][seed as usize % 5];
        assert_eq!(
            Tab::open(&format!("lang=en&amp;{}{ending}", query(&link)))
                .game()
                .layout(),
            game.layout()
        );
    }
}

#[test]
fn the_board_of_another_site_opens_from_the_address() {
    let mut tab = Tab::open("b=43&m=g08");
    tab.solve();
    assert_eq!(
        tab.game().layout(),
        on_board("*.../..../...*").game().layout()
    );
    tab.go("b=43&m=g");
    tab.solve();
    assert!(matches!(
        tab.dialog,
        Some(Dialog::Share(Some(FileError::Refused(_))))
    ));
}
