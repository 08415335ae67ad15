use super::*;
use crate::library::{Entry, GameId, Outcome};
use crate::site::state::full_page::same_game;
use crate::store::session::RESTORE_MS;

fn begun() -> Tab {
    let mut tab = on_board("*.*.*.");
    tab.dig(1, 0);
    tab
}

const BEGUN: &str = "#2####";

#[test]
fn every_way_to_another_game_keeps_this_one_a_tap_away() {
    let ways: [fn(&mut Tab); 5] = [
        |tab| tab.send(SetupMsg::NewGame),
        |tab| tab.send(SetupMsg::Start(Preset::Expert.config())),
        |tab| {
            tab.send(SetupMsg::Submit {
                width: "5".into(),
                height: "5".into(),
                mines: "5".into(),
            })
        },
        |tab| tab.go(&board_link("*.")),
        |tab| {
            tab.send(ShareMsg::Open(Some(b"*..".to_vec())));
            tab.solve();
        },
    ];
    for leave in ways {
        let mut tab = begun();
        leave(&mut tab);
        leave(&mut tab);
        assert_ne!(tab.picture(), BEGUN);
        tab.reload();
        tab.send(SetupMsg::Restore);
        assert_eq!(
            (tab.picture().as_str(), tab.session.restorable()),
            (BEGUN, None)
        );
    }
}

#[test]
fn restore_passes_but_the_game_stays() {
    let mut tab = begun();
    let id = tab.session.id().unwrap();
    tab.send(SetupMsg::NewGame);
    tab.wait(RESTORE_MS);
    tab.reload();
    assert_eq!(tab.session.restorable(), None);
    tab.go(&format!("game={id}"));
    assert_eq!(
        (tab.picture().as_str(), tab.address.is_empty()),
        (BEGUN, true)
    );
}

#[test]
fn quick_games_do_not_keep_restore_up() {
    let mut tab = begun();
    for _ in 0..10 {
        tab.go(&board_link("*."));
        tab.dig(0, 0);
        tab.wait(RESTORE_MS / 5);
    }
    assert_eq!(tab.session.restorable(), None);
}

#[test]
fn the_back_button_returns_to_a_lost_board_and_the_plain_address_starts_another() {
    let mut tab = begun();
    tab.dig(0, 0);
    let (lost, address) = (tab.picture(), tab.address.to_string());
    let mut tab = tab
        .visit::<crate::pages::menu::state::State>("")
        .visit::<State>(&address);
    assert_eq!(tab.picture(), lost);
    tab.go("");
    assert_eq!((tab.picture().as_str(), &tab.dialog), ("######", &None));
}

#[test]
fn tabs_on_different_games_leave_each_other_alone() {
    let mut first = begun();
    let mut second = first.browser.tab::<State>(&board_link("*../..*"));
    for _ in 0..5 {
        for tab in [&mut first, &mut second] {
            tab.hear_other_tabs();
            tab.mark(0, 0);
            tab.wait(1_500);
        }
    }
    first.reload();
    second.reload();
    assert_eq!(
        (first.picture().as_str(), second.picture().as_str()),
        ("?2####", "?##/###")
    );
    assert_eq!(first.library.summaries().count(), 2);
}

#[test]
fn two_tabs_on_blank_boards_play_two_games() {
    let mut first = Tab::open("");
    let mut second = first.browser.tab::<State>("");
    first.mark(0, 0);
    second.hear_other_tabs();
    second.reload();
    assert!(second.game().moves().is_empty());
}

#[test]
fn tabs_on_one_game_show_the_same_game_and_the_longer_time() {
    let mut first = begun();
    first.wait(9_000);
    let mut second = first.browser.tab::<State>("");
    second.mark(0, 0);
    first.hear_other_tabs();
    assert_eq!(
        (first.picture().as_str(), first.shown_millis()),
        ("F2####", 9_000)
    );
}

#[test]
fn a_pause_or_help_outlasts_a_tab_that_came_and_went() {
    let mut tab = begun();
    tab.wait(8_000);
    tab.browser.tab::<State>("").close();
    tab.hear_other_tabs();
    tab.wait(9_000);
    tab.send(HelpMsg::ToggleOdds);
    tab.solve();
    tab.send(Msg::TogglePause);
    tab.reload();
    assert_eq!(
        (tab.is_paused(), tab.shown_millis(), tab.game().had_help()),
        (true, 17_000, true)
    );
}

#[test]
fn one_game_has_one_result_even_if_the_news_is_late() {
    let mut loser = Tab::open("");
    loser.dig(0, 0);
    let mut winner = loser.browser.tab::<State>("");
    loser.lose();
    winner.win(100);
    assert_eq!(winner.game().phase(), Phase::Lost);
    assert_eq!(winner.figures().card.score.to_string(), "0 0 1");
}

#[test]
fn a_lost_game_is_in_the_library_after_a_reload() {
    let mut tab = begun();
    let id = tab.session.id().unwrap();
    tab.dig(0, 0);
    tab.reload();
    assert_eq!(tab.library.get(id).unwrap().summary.outcome, Outcome::Lost);
    tab.go(&format!("game={id}"));
    assert_eq!(tab.shown_game().phase(), Phase::Lost);
}

#[test]
fn a_full_storage_costs_no_game_and_a_cleared_one_not_even_the_place() {
    let mut tab = begun();
    tab.browser.storage.leave_room(0);
    tab.mark(0, 0);
    tab.reload();
    assert_eq!(
        (tab.picture().as_str(), tab.library.cannot_save()),
        ("F2####", false)
    );
    tab.browser.storage.clear();
    assert_eq!(tab.browser.tab::<State>("").picture(), "F2####");
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can() {
    let mut tab = begun();
    tab.browser.storage.block();
    tab.browser.database.fill();
    tab.mark(0, 0);
    let id = tab.session.id().unwrap();
    tab.send(SetupMsg::NewGame);
    assert!(tab.library.cannot_save());
    tab.browser.database.mend();
    tab.mark(0, 0);
    assert!(!tab.library.cannot_save());
    assert_eq!(
        tab.browser.tab::<State>(&format!("game={id}")).picture(),
        "F2####"
    );
}

#[test]
fn a_link_waits_for_its_game_and_keeps_its_address_meanwhile() {
    let mut first = begun();
    let link = format!("game={}", first.session.id().unwrap());
    first.send(SetupMsg::NewGame);
    first.wait(RESTORE_MS);
    first.browser.is_slow.set(true);
    let mut tab = first.browser.tab::<State>(&link);
    assert_eq!(
        (tab.life_cycle.is_opening(), tab.address.to_string()),
        (true, link.clone())
    );
    while tab.step_database() {}
    assert_eq!(
        (tab.life_cycle.is_opening(), tab.picture().as_str()),
        (false, BEGUN)
    );

    first.browser.is_slow.set(false);
    first.browser.database.block();
    assert_eq!(
        first.browser.tab::<State>(&link).problem,
        Some(Problem::Kept(KeptError::Unavailable))
    );
}

#[test]
fn a_second_window_has_the_same_clock_from_its_first_moment() {
    let mut first = begun();
    first.wait(15_400);
    let mut second = first.browser.tab::<State>("");
    second.dig(3, 0);
    second.dig(5, 0);
    assert_eq!(second.session.entry().unwrap().summary.millis, 15_400);
}

#[test]
fn damaged_moves_are_named_and_spoil_no_other_game() {
    let mut tab = begun();
    let first = tab.session.id().unwrap();
    tab.go(&board_link("*.*."));
    tab.dig(1, 0);
    tab.send(Event::Visible(false));
    let entry = tab.session.entry().unwrap();
    let damaged = Entry {
        game_code: Some("1.x".into()),
        revision: entry.revision.moved(),
        ..entry.clone()
    };
    tab.browser.keep([Change::Put(damaged.clone())]);
    tab.reload();
    assert_eq!(tab.problem, Some(Problem::Kept(KeptError::Damaged)));
    tab.go(&format!("game={first}"));
    assert_eq!(
        (
            tab.picture().as_str(),
            tab.browser.library().games().contains(&damaged)
        ),
        (BEGUN, true)
    );
}

#[test]
fn a_deleted_game_comes_back_only_if_it_is_played_on() {
    let mut tab = begun();
    let id: GameId = tab.session.id().unwrap();
    tab.browser.keep([Change::Delete(id)]);
    tab.hear_other_tabs();
    tab.send(Event::Visible(false));
    assert_eq!(tab.library.get(id), None);
    tab.mark(0, 0);
    assert!(tab.browser.library().get(id).is_some());
}

#[test]
fn an_iframe_continues_when_its_host_is_reloaded() {
    let link = format!("embed=1&{}", board_link("*.*."));
    let mut tab = Tab::open(&link);
    tab.dig(1, 0);
    tab.reload_at(&link);
    assert_eq!(tab.picture(), "#2##");
    tab.dig(0, 0);
    tab.reload_at(&link);
    tab.dig(1, 0);
    assert_eq!(
        (tab.picture().as_str(), tab.game().mode()),
        ("#2##", minesweeper::Mode::Known)
    );
}

#[test]
fn frames_with_different_links_keep_their_own_games_and_leave_the_sites_alone() {
    let mut site = begun();
    let mut frames = ["*.*.", "*.*.*"].map(|grid| {
        site.browser
            .tab::<State>(&format!("embed=1&{}", board_link(grid)))
    });
    for frame in &mut frames {
        frame.dig(1, 0);
    }
    // A browser reloads a frame at its latest address, which no longer has the link.
    let addresses = frames.map(|frame| frame.address.to_string());
    let pictures = addresses.map(|address| site.browser.tab::<State>(&address).picture());
    site.reload();
    assert_eq!(pictures, ["#2##", "#2###"]);
    assert_eq!(
        [
            site.picture(),
            site.browser.tab::<State>("embed=1").picture()
        ],
        [BEGUN; 2]
    );
}

#[test]
fn the_full_page_opens_a_frames_game_whether_or_not_they_share_a_storage() {
    let mut frame = Tab::open(&format!("embed=1&{}", board_link("*.*.*.")));
    let link =
        |frame: &Tab| same_game(Kind::Minesweeper, &frame.address, &frame.library).to_string();
    assert_eq!(
        Tab::open(&link(&frame)).game().layout(),
        frame.game().layout()
    );
    frame.dig(1, 0);
    let (near, far) = (
        frame.browser.tab::<State>(&link(&frame)),
        Tab::open(&link(&frame)),
    );
    assert_eq!([near.picture(), far.picture()], [BEGUN; 2]);
    assert_eq!(
        (near.session.id(), near.library.summaries().count()),
        (frame.session.id(), 1)
    );

    let (mut far, earlier) = (far, link(&frame));
    frame.mark(0, 0);
    for link in [link(&frame), earlier] {
        far.reload_at(&link);
        assert_eq!(
            (far.picture().as_str(), far.library.summaries().count()),
            ("F2####", 1)
        );
    }
}

#[test]
fn a_frame_has_its_own_zoom() {
    let mut site = Tab::open("");
    site.send(UiMsg::Zoom(CellSize::Pixels(60)));
    let mut frame = site.browser.tab::<State>("embed=1");
    assert_eq!(frame.prefs.zoom(true), CellSize::Fit);
    frame.send(UiMsg::Zoom(CellSize::Pixels(20)));
    site.reload();
    assert_eq!(
        [frame.prefs.zoom(true), site.prefs.zoom(false)],
        [20, 60].map(CellSize::Pixels)
    );
}

#[test]
fn a_move_that_waits_for_room_outweighs_another_tabs_comings_and_goings() {
    let mut player = begun();
    let mut idler = player.browser.tab::<State>("");
    player.browser.storage.block();
    player.browser.database.fill();
    player.mark(0, 0);
    player.browser.storage.mend();
    player.browser.database.mend();
    for _ in 0..3 {
        idler.send(Event::Visible(false));
        idler.send(Event::Visible(true));
    }
    player.hear_other_tabs();
    idler.hear_other_tabs();
    assert_eq!(
        (player.picture().as_str(), idler.picture().as_str()),
        ("F2####", "F2####")
    );
}
