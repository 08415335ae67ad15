use minesweeper::formats::FormatError;
use minesweeper::{Config, ConfigError, Mode};

use super::*;

fn submit(width: &str, height: &str, mines: &str) -> SetupMsg {
    SetupMsg::Submit {
        width: width.into(),
        height: height.into(),
        mines: mines.into(),
    }
}

#[test]
fn the_first_game_is_beginner_and_later_ones_have_the_last_size() {
    let mut tab = Tab::open("");
    assert_eq!(tab.game().config(), Preset::Beginner.config());
    tab.send(SetupMsg::Start(Preset::Expert.config()));
    assert_eq!(
        tab.browser.tab::<State>("").game().config(),
        Preset::Expert.config()
    );
    tab.lose();
    tab.reload_at("");
    assert_eq!(
        (tab.game().config(), tab.game().moves().len()),
        (Preset::Expert.config(), 0)
    );
}

#[test]
fn the_form_names_each_wrong_field_and_leaves_the_game() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    tab.send(SetupMsg::ToggleForm);
    assert_eq!(tab.form.as_ref().unwrap().values, [10, 10, 20]);
    tab.send(submit("2", "2.5", "0"));
    let form = tab.form.clone().unwrap();
    assert_eq!(
        (form.errors.len(), form.focus, tab.picture().as_str()),
        (2, Some(FormField::Height), "#2##")
    );

    tab.send(submit("１６", " 080 ", "1,000"));
    assert_eq!(
        (tab.game().config(), &tab.form, tab.focus_requests),
        (Config::new(16, 80, 1_000).unwrap(), &None, 1)
    );
    tab.send(SetupMsg::Start(Preset::Beginner.config()));
    tab.reload();
    tab.send(SetupMsg::ToggleForm);
    assert_eq!(tab.form.as_ref().unwrap().values, [16, 80, 1_000]);
    tab.send(SetupMsg::ToggleForm);
    assert_eq!(tab.form, None);
}

#[test]
fn a_link_is_followed_once_and_a_reload_continues() {
    let mut tab = Tab::open("width=7&height=5&mines=6&lang=ko");
    assert_eq!(
        (tab.game().config(), tab.address.to_string().as_str()),
        (Config::new(7, 5, 6).unwrap(), "lang=ko")
    );
    tab.go(&board_link("*.*."));
    tab.reload();
    tab.dig(1, 0);
    tab.reload();
    assert_eq!(tab.picture(), "#2##");
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game() {
    let mut tab = on_board("*.*.");
    tab.dig(1, 0);
    let format = |error| Problem::Link(LinkError::Format(error));
    for (query, problem) in [
        (
            "width=101&height=5&mines=3",
            Problem::Link(LinkError::Size(ConfigError::Width)),
        ),
        (
            "width=5&mines=3",
            Problem::Link(LinkError::Size(ConfigError::Height)),
        ),
        (
            "width=5&height=5&mines=25",
            Problem::Link(LinkError::Size(ConfigError::Mines { most: 24 })),
        ),
        (
            "width=5&height=5&mines=3&mode=easy",
            Problem::Link(LinkError::Mode),
        ),
        ("mbf=<b>", format(FormatError::NotHex('<'))),
        ("mbf=04030002000003", format(FormatError::CutOff)),
        ("board=1.AAAAAAAA", format(FormatError::Damaged)),
        ("replay=9.AAAA", format(FormatError::NewerVersion)),
        ("game=mine", Problem::Link(LinkError::Id)),
        ("game=ab", Problem::Kept(KeptError::Missing)),
    ] {
        tab.go(query);
        assert_eq!(
            (tab.problem, tab.picture().as_str()),
            (Some(problem), "#2##"),
            "{query}"
        );
        tab.send(UiMsg::DismissProblem);
        assert_eq!(tab.problem, None);
    }
}

#[test]
fn the_next_game_is_like_the_last() {
    let mut tab = Tab::open("width=9&height=9&mines=10&mode=no-guess");
    tab.win(1);
    assert_eq!(tab.figures().recent.len(), 1);
    for next in [SetupMsg::NewGame, SetupMsg::Start(Preset::Expert.config())] {
        tab.send(next);
        tab.reload();
        assert_eq!(tab.game().mode(), Mode::NoGuess);
    }
    for (link, mode) in [
        (board_link("*.*.").as_str(), Mode::NoGuess),
        ("width=5&height=5&mines=3", Mode::Classic),
    ] {
        tab.go(link);
        tab.send(SetupMsg::NewGame);
        assert_eq!(tab.game().mode(), mode);
    }
    tab.send(SetupMsg::ToggleNoGuess);
    assert_eq!(tab.game().mode(), Mode::NoGuess);
}

#[test]
fn a_change_of_mode_leaves_a_begun_game_alone() {
    let mut tab = Tab::open("");
    tab.dig(4, 4);
    let picture = tab.picture();
    tab.prefer(|prefs| prefs.no_guess = true);
    assert_eq!((tab.picture(), tab.game().mode()), (picture, Mode::Classic));
}

#[test]
fn only_a_first_visit_states_the_goal() {
    let mut tab = Tab::open("");
    assert_eq!(tab.advice(), Advice::HowToPlay { with_goal: true });
    tab.lose();
    tab.reload_at("");
    assert_eq!(tab.advice(), Advice::HowToPlay { with_goal: false });
    tab.go(&board_link("*."));
    assert_eq!(
        tab.advice(),
        Advice::KnownBoard {
            start: None,
            rival: None
        }
    );
}
