use tictactoe::{Blunder, IllegalMove, Level, Mark, MovesError, Players};

use super::*;
use crate::library::Outcome;
use crate::store::finale::FINALE_MS;
use crate::store::{Speed, Track, Transport};

pub type Tab = crate::store::testing::Tab<State>;

const EASY: Players = Players::Computer { level: Level::Easy, person: Mark::X };

impl Tab {
    pub fn play(&mut self, moves: &str) {
        for digit in moves.chars() {
            self.send(Msg::Input(Square::new(digit.to_digit(10).unwrap() as usize).unwrap()));
        }
    }

    pub fn marks(&self) -> String {
        Square::all().map(|square| self.history().board().mark(square).map_or('.', Mark::letter)).collect()
    }

    fn seek(&mut self, step: usize) {
        self.send(ReviewMsg::Transport(Transport::Seek(step)));
    }
}

#[test]
fn only_a_games_first_ending_counts() {
    let mut tab = Tab::open("");
    assert_eq!(tab.note(), Some(Note::Goal));
    tab.play("003142");
    assert_eq!(tab.dialog, None);
    tab.wait(FINALE_MS);
    assert_eq!((tab.marks().as_str(), tab.dialog), ("XXXOO....", Some(Dialog::Result)));
    tab.seek(4);
    tab.seek(5);
    assert_eq!(tab.dialog, None);
    tab.seek(4);
    tab.play("85");
    tab.wait(FINALE_MS);
    assert_eq!((tab.marks().as_str(), tab.dialog), ("XX.OOO..X", Some(Dialog::Result)));
    tab.reload();
    assert_eq!((tab.marks().as_str(), tab.score), ("XX.OOO..X", Score { won: 1, drawn: 0, lost: 0 }));
}

#[test]
fn the_plain_address_opens_a_new_game_once_this_one_is_over() {
    let mut tab = Tab::open("");
    tab.play("03142");
    assert_eq!(tab.browser.tab::<State>("").marks(), ".........");
    tab.go("");
    assert_eq!((tab.marks().as_str(), tab.library.entries().count()), (".........", 1));
}

#[test]
fn every_way_to_another_game_keeps_this_one_a_tap_away() {
    let ways: [fn(&mut Tab); 3] =
        [|tab| tab.send(SetupMsg::NewGame), |tab| tab.send(SetupMsg::Start(EASY)), |tab| tab.go("moves=01")];
    for leave in ways {
        let mut tab = Tab::open("");
        tab.play("4");
        leave(&mut tab);
        assert_ne!(tab.marks(), "....X....");
        tab.send(SetupMsg::Restore);
        assert_eq!((tab.marks().as_str(), tab.game().players()), ("....X....", Players::TwoPeople));
    }
}

#[test]
fn choosing_the_same_opponent_changes_nothing() {
    let mut tab = Tab::open("");
    tab.play("4");
    tab.send(SetupMsg::Start(Players::TwoPeople));
    assert_eq!(tab.marks(), "....X....");
}

#[test]
fn a_tree_is_kept_whole_even_if_the_line_on_show_is_won() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let won = tab.history().current();
    tab.seek(2);
    tab.play("8");
    tab.send(ReviewMsg::GoTo(won));
    tab.go("opponent=easy");
    tab.send(SetupMsg::Restore);
    assert_eq!((tab.marks().as_str(), tab.history().moves()), ("XXXOO....", 6));
}

#[test]
fn each_tab_keeps_its_game() {
    let mut first = Tab::open("");
    first.play("4");
    let mut second = first.browser.tab::<State>("");
    second.send(SetupMsg::NewGame);
    second.play("0");
    first.reload();
    second.reload();
    assert_eq!((first.marks().as_str(), second.marks().as_str()), ("....X....", "X........"));
}

#[test]
fn two_tabs_on_one_game_get_one_reply_from_the_computer() {
    let mut first = Tab::open("opponent=easy");
    first.play("4");
    first.wait(THINKING_MS);
    let mut second = first.browser.tab::<State>("");
    first.play(&first.marks().find('.').unwrap().to_string());
    second.hear_other_tabs();
    first.wait(THINKING_MS);
    second.wait(0);
    second.hear_other_tabs();
    assert_eq!((second.marks(), second.history().moves()), (first.marks(), 4));
}

#[test]
fn a_game_from_a_given_position_is_not_scored() {
    let mut tab = Tab::open("opponent=perfect&moves=0314");
    tab.reload();
    tab.play("2");
    assert_eq!((tab.session.entry().unwrap().summary.outcome, tab.score), (Outcome::Won, Score::default()));
}

#[test]
fn each_opponent_has_its_own_score() {
    let mut tab = Tab::open("opponent=perfect&as=o");
    tab.wait(THINKING_MS);
    assert_eq!((tab.step(), tab.library.entries().count()), (1, 0));
    while !tab.game().is_over() {
        tab.play(&tab.marks().find('.').unwrap().to_string());
        tab.wait(THINKING_MS);
    }
    assert_eq!((tab.score.won, tab.score.drawn + tab.score.lost), (0, 1));
    tab.send(SetupMsg::Start(EASY));
    assert_eq!(tab.score, Score::default());
}

#[test]
fn the_computer_drops_its_move_on_a_jump_or_a_restart_and_waits_in_the_past() {
    let mut tab = Tab::open("opponent=easy&moves=40");
    tab.play("81");
    tab.seek(1);
    tab.wait(5_000);
    assert_eq!((tab.marks().as_str(), tab.note()), ("....X....", Some(Note::ComputerWaits)));
    tab.seek(3);
    tab.wait(THINKING_MS);
    assert_eq!(tab.step(), 4);
    tab.play(&tab.marks().find('.').unwrap().to_string());
    tab.send(SetupMsg::NewGame);
    tab.wait(5_000);
    assert_eq!(tab.marks(), ".........");
}

#[test]
fn space_starts_the_next_game_only_while_a_result_is_on_show() {
    for result_line in [false, true] {
        let mut tab = Tab::open("moves=0314");
        tab.send(UiMsg::SetPrefs(Prefs { result_line, ..tab.prefs }));
        tab.play("2");
        assert!(!tab.offers_next_game());
        tab.wait(FINALE_MS);
        assert_eq!((tab.offers_next_game(), tab.dialog.is_none()), (true, result_line));
        tab.send(UiMsg::CloseDialog);
        assert_eq!(tab.offers_next_game(), result_line);
    }
}

#[test]
fn the_timeline_plays_from_the_start_and_stops_at_the_end() {
    let mut tab = Tab::open("moves=408");
    tab.send(ReviewMsg::Transport(Transport::Play));
    tab.wait(700);
    assert_eq!(tab.marks(), "....X....");
    tab.send(ReviewMsg::Transport(Transport::SetSpeed(Speed::Double)));
    tab.wait(700);
    assert_eq!((tab.step(), tab.history().length(), tab.playback.is_playing()), (3, 3, false));
}

#[test]
fn the_result_leads_to_the_first_mistake_with_the_analysis_on() {
    let mut tab = Tab::open("moves=0314");
    tab.play("2");
    assert_eq!(tab.first_mistake(), Some(Mistake { number: 2, blunder: Blunder::ThrewAwayDraw }));
    tab.send(ReviewMsg::ShowFirstMistake);
    assert_eq!((tab.step(), tab.prefs.analysis, tab.dialog), (2, true, None));
}

#[test]
fn preferences_outlast_a_reload() {
    let mut tab = Tab::open("");
    tab.send(UiMsg::SetPrefs(Prefs { reversed_history: true, ..tab.prefs }));
    tab.reload();
    assert!(tab.prefs.reversed_history);
}

#[test]
fn a_link_keeps_the_position_the_opponent_and_the_side() {
    let mut tab = Tab::open("opponent=medium&as=o&moves=408");
    tab.seek(1);
    assert_eq!(link::to_position("site", tab.game()), "site?moves=4&opponent=medium&as=o");
    assert_eq!(link::to_position("site", Tab::open("moves=40").game()), "site?moves=40");
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game() {
    let mut tab = Tab::open("");
    tab.play("4");
    for (query, error) in [
        ("moves=49", LinkError::Moves(MovesError::NotASquare { number: 2, found: '9' })),
        ("moves=404", LinkError::Moves(MovesError::Illegal { number: 3, cause: IllegalMove::Taken })),
        ("opponent=god", LinkError::Opponent),
        ("opponent=easy&as=z", LinkError::Side),
        ("game=z", LinkError::Id),
    ] {
        tab.go(query);
        assert_eq!((tab.problem, tab.marks().as_str()), (Some(Problem::Link(error)), "....X...."));
        tab.send(UiMsg::DismissProblem);
        assert_eq!(tab.problem, None);
    }
}

#[test]
fn an_iframe_continues_when_its_host_is_reloaded() {
    let link = "embed=1&opponent=perfect";
    let mut tab = Tab::open(link);
    tab.play("4");
    tab.wait(THINKING_MS);
    let marks = tab.marks();
    tab.reload_at("embed=1&opponent=easy");
    assert_eq!(tab.marks(), ".........");
    tab.reload_at(link);
    assert_eq!((tab.marks(), tab.game().players().level()), (marks, Some(Level::Perfect)));
}

#[test]
fn looking_at_a_finished_game_does_not_displace_the_one_in_progress() {
    let mut tab = Tab::open("");
    tab.play("03142");
    let finished = tab.address.to_string();
    tab.send(SetupMsg::NewGame);
    tab.play("4");
    tab.go(&finished);
    tab.seek(2);
    tab.wait(60_000);
    tab.go("");
    assert_eq!(tab.marks(), "....X....");
}
