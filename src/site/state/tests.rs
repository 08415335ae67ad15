use super::*;
use crate::library::fake::FakeStorage;
use crate::library::{Entry, GameId};
use crate::store::testing::Browser;

type Tab = crate::store::testing::Tab<State>;

#[test]
fn a_chosen_language_outlasts_the_back_button_and_a_reload() {
    let mut tab = Tab::open("lang=en");
    assert_eq!(tab.language(), Some(Language::English));
    tab.send(Msg::SetLanguage(Language::Korean));
    tab.go("lang=en");
    assert_eq!(tab.language(), Some(Language::Korean));
    tab.reload();
    assert_eq!(tab.language(), Some(Language::Korean));
}

#[test]
fn a_linked_theme_lasts_for_the_visit_and_a_chosen_one_for_good() {
    let mut tab = Tab::open("theme=dark");
    assert_eq!(
        (tab.theme(), tab.browser.tab::<State>("").theme()),
        (Some(Theme::Dark), None)
    );
    tab.send(Msg::Show(Dialog::Settings));
    tab.send(Msg::SetTheme(Theme::Light));
    assert_eq!(
        (tab.theme(), tab.browser.tab::<State>("").theme()),
        (Some(Theme::Light), Some(Theme::Light))
    );
    tab.send(Msg::SetPrefs(Prefs {
        muted: true,
        ..tab.prefs
    }));
    assert_eq!(
        (tab.dialog, tab.browser.library().prefs().muted),
        (Some(Dialog::Settings), true)
    );
    tab.send(Msg::CloseDialog);
    assert_eq!(tab.dialog, None);
}

#[test]
fn each_bad_parameter_is_named_until_it_is_dismissed() {
    let mut tab = Tab::open("lang=xx&theme=pink&embed=yes&moves=4");
    for problem in [Problem::BadLanguage, Problem::BadTheme, Problem::BadEmbed] {
        assert_eq!(tab.problem(), Some(problem));
        tab.send(Msg::Dismiss(problem));
    }
    assert_eq!(
        (tab.problem(), tab.address.to_string().as_str()),
        (None, "moves=4")
    );
}

#[test]
fn the_notice_about_saving_waits_for_a_game_to_lose_and_comes_once() {
    let mut tab = Tab::open("");
    let keep_a_game = |tab: &mut Tab, id| {
        let entry = Entry::parse(
            GameId(id),
            "tic-tac-toe 1 0.0 friend unfinished ranked 1 0 0 friend X 1 8",
        )
        .unwrap();
        tab.library.apply(Change::Put(entry));
        tab.send(Event::Library);
    };
    tab.browser.storage.block();
    tab.browser.database.block();
    tab.send(Msg::SetTheme(Theme::Dark));
    assert_eq!((tab.problem(), tab.theme()), (None, Some(Theme::Dark)));
    keep_a_game(&mut tab, 1);
    assert_eq!(tab.problem(), Some(Problem::CannotSave));
    tab.send(Msg::Export);
    assert_eq!(tab.output, [Effect::Export]);
    tab.browser.database.mend();
    tab.send(Msg::SetLanguage(Language::Korean));
    assert_eq!(
        (tab.problem(), tab.browser.library().prefs().theme),
        (None, Some(Theme::Dark))
    );

    tab.browser.database.fill();
    keep_a_game(&mut tab, 2);
    tab.send(Msg::Dismiss(Problem::CannotSave));
    keep_a_game(&mut tab, 3);
    assert_eq!(tab.problem(), None);
}

#[test]
fn unreadable_data_is_mentioned_until_the_visitor_has_seen_it() {
    let mut tab: Tab = Browser::with(FakeStorage::with(&[("game.01", "2:nonsense")])).tab("");
    assert_eq!(tab.problem(), Some(Problem::Unreadable));
    tab.send(Msg::Dismiss(Problem::Unreadable));
    tab.reload();
    assert_eq!(tab.problem(), None);
}
