use super::*;
use crate::library::fake::FakeStorage;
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
    assert_eq!((tab.theme(), tab.browser.tab::<State>("").theme()), (Some(Theme::Dark), None));
    tab.send(Msg::Show(Dialog::Settings));
    tab.send(Msg::SetTheme(Theme::Light));
    assert_eq!((tab.theme(), tab.browser.tab::<State>("").theme()), (Some(Theme::Light), Some(Theme::Light)));
    tab.send(Msg::SetPrefs(Prefs { muted: true, ..tab.prefs }));
    assert_eq!((tab.dialog, tab.browser.library().prefs().muted), (Some(Dialog::Settings), true));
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
    assert_eq!((tab.problem(), tab.address.to_string().as_str()), (None, "moves=4"));
}

#[test]
fn the_warning_about_saving_comes_once_and_goes_when_saving_works() {
    let mut tab = Tab::open("");
    tab.browser.storage.block();
    tab.send(Msg::SetTheme(Theme::Dark));
    assert_eq!((tab.problem(), tab.theme()), (Some(Problem::CannotSave), Some(Theme::Dark)));
    tab.browser.storage.mend();
    tab.send(Msg::SetLanguage(Language::Korean));
    assert_eq!((tab.problem(), tab.browser.library().prefs().theme), (None, Some(Theme::Dark)));

    tab.browser.storage.block();
    tab.send(Msg::SetTheme(Theme::Light));
    tab.send(Msg::Dismiss(Problem::CannotSave));
    tab.send(Msg::SetTheme(Theme::System));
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
