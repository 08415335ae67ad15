//! Random play in several tabs, with reloads, late news and failing storage.

use std::collections::BTreeMap;

use ::minesweeper::{Config, Intent, Preset};
use ::tictactoe::{Level, Mark, Move, Players, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{games, minesweeper, tictactoe};
use crate::library::{Change, Entry, GameId, Keepable, Library, Outcome, Prefs, Scoring, backup, is_opening};
use crate::store::testing::{Browser, Tab};
use crate::store::{Event, Session, State, Transport};

type Rng = Xoshiro256PlusPlus;

trait Page: State {
    type Game: Keepable;

    fn session(&self) -> &Session<Self::Game>;
    fn act(tab: &mut Tab<Self>, rng: &mut Rng);
}

impl Page for minesweeper::state::State {
    type Game = ::minesweeper::Game;

    fn session(&self) -> &Session<Self::Game> {
        &self.session
    }

    fn act(tab: &mut Tab<Self>, rng: &mut Rng) {
        use minesweeper::state::{AssistMsg, Msg, RewindMsg, SetupMsg, ShareMsg};
        let cell = tab.game().config().size().nearest(rng.random_range(0..9), rng.random_range(0..9));
        match rng.random_range(0..30) {
            0 => tab.send(SetupMsg::NewGame),
            1 => tab.send(SetupMsg::Start(
                *[Preset::Beginner.config(), Config::new(3, 3, 1).unwrap()].choose(rng).unwrap(),
            )),
            2 => tab.send(SetupMsg::Restore),
            3 => tab.send(Msg::TogglePause),
            4 | 6 => tab.send(RewindMsg::Begin { allows_motion: rng.random() }),
            5 => tab.send(RewindMsg::Transport(Transport::Seek(rng.random_range(0..5)))),
            7 => tab.send(RewindMsg::NextMistake),
            8 => tab.send(RewindMsg::Close),
            9 => tab.send([AssistMsg::Hint, AssistMsg::ToggleOdds, AssistMsg::Cancel].choose(rng).unwrap().clone()),
            10 => {
                tab.library.apply(Change::Prefs(Prefs { no_guess: rng.random(), ..tab.prefs }));
                tab.send(Event::Library);
            }
            11 => tab.send(ShareMsg::BoardLinked),
            12 => tab.go(&minesweeper::state::tests::board_link("*.*./....")),
            13 => tab.go("daily=today"),
            14..16 => tab.solve(),
            16..20 => tab.send(Msg::Input(Intent::Mark, cell)),
            _ => tab.send(Msg::Input(Intent::Dig, cell)),
        }
    }
}

impl Page for tictactoe::state::State {
    type Game = ::tictactoe::Game;

    fn session(&self) -> &Session<Self::Game> {
        &self.session
    }

    fn act(tab: &mut Tab<Self>, rng: &mut Rng) {
        use tictactoe::state::{Direction, Msg, RewindMsg, SetupMsg};
        let computer = Players::Computer { level: Level::Easy, person: *[Mark::X, Mark::O].choose(rng).unwrap() };
        let variant = if rng.random_ratio(1, 4) { Variant::Ultimate } else { Variant::Classic };
        let legal: Vec<Move> = Move::all().filter(|&mv| tab.position().play(mv).is_ok()).collect();
        match rng.random_range(0..40) {
            0 => tab.send(SetupMsg::NewGame),
            1 => tab.send(SetupMsg::Start(variant, *[Players::TwoPeople, computer].choose(rng).unwrap())),
            2 => tab.send(SetupMsg::Restore),
            3 => tab.send(RewindMsg::Transport(Transport::Seek(rng.random_range(0..9)))),
            4 => tab.send(RewindMsg::Transport(Transport::Play)),
            5 => tab.send(RewindMsg::Begin { allows_motion: true }),
            6 => tab.go("moves=0314"),
            7 => {
                tab.send(RewindMsg::GoAcross(*[Direction::Up, Direction::Down].choose(rng).unwrap()));
            }
            8..11 => tab.answer_searches(),
            11 => tab.send(Msg::Input(Move::FIRST)),
            12 => tab.send(RewindMsg::Watch),
            _ => tab.send(Msg::Input(*legal.choose(rng).unwrap_or(&Move::FIRST))),
        }
    }
}

/// Every game that has been in the storage, as it was last seen there.
#[derive(Default)]
struct Witness(BTreeMap<GameId, Entry>);

impl Witness {
    fn check(&mut self, stored: &Library) {
        self.0.retain(|&id, before| {
            let Some(now) = stored.get(id) else {
                assert!(is_opening(before), "lost {before:?}");
                return false;
            };
            assert!(now.code.is_some() && size(now) >= size(before), "{before:?} shrank to {now:?}");
            assert!(!before.is_finished() || now.summary == before.summary, "{before:?} changed its result: {now:?}");
            true
        });
        self.0.extend(stored.entries().map(|entry| (entry.id, Entry::clone(entry))));

        let scored = stored.latest(usize::MAX, |entry| entry.summary.scoring != Scoring::Unscored);
        let games = scored.iter().filter_map(|entry| ::minesweeper::Game::from_code(entry.code.as_ref()?, 0));
        let layouts: Vec<_> = games.filter_map(|game| game.layout().cloned()).collect();
        for (index, layout) in layouts.iter().enumerate() {
            assert!(!layouts[..index].contains(layout), "one board can count twice: {scored:?}");
        }
    }
}

/// How many moves a game has, on every branch. An ending outweighs them all.
fn size(entry: &Entry) -> (bool, usize) {
    let tree = entry.code.as_deref().and_then(::tictactoe::Game::decode);
    (entry.is_finished(), tree.map_or(entry.summary.moves, |game| game.history().moves()))
}

/// Returns how many games were finished.
fn play_at_random<P: Page>(seed: u64) -> usize {
    let rng = &mut Rng::seed_from_u64(seed);
    let browser = Browser::default();
    let mut tabs: [Tab<P>; 2] = [browser.tab(""), browser.tab("")];
    let mut witness = Witness::default();
    // Each game that a tab has begun, unless that tab was then closed while it could not save.
    let mut begun: [Vec<GameId>; 2] = Default::default();

    let mut halfway = String::new();

    for step in 0..300 {
        if step == 150 {
            halfway = backup::write(&browser.library());
        }
        let which = rng.random_range(0..2);
        let tab = &mut tabs[which];
        match rng.random_range(0..40) {
            0 | 1 => {
                begun[which].retain(|&id| tab.library.is_saved(id));
                if rng.random() { tab.reload() } else { *tab = browser.tab("") }
            }
            2 if rng.random() => browser.storage.leave_room(rng.random_range(0..200)),
            2 => browser.storage.block(),
            3..6 => browser.storage.mend(),
            6 => tab.send(Event::Visible(rng.random())),
            7..10 => tab.wait(rng.random_range(0..20_000)),
            10..18 => tab.hear_other_tabs(),
            18 => {
                if let Some(entry) = tab.library.latest_first().choose(rng) {
                    tab.go(&format!("game={}", entry.id));
                }
            }
            _ => P::act(tab, rng),
        }
        if tab.session().game().is_begun() {
            begun[which].push(tab.session().id().expect("a game has an id from its first move"));
        }
        for (tab, begun) in tabs.iter().zip(&mut begun) {
            begun.retain(|&id| !tab.library.get(id).is_some_and(|entry| is_opening(entry)));
        }
        witness.check(&browser.library());
    }

    browser.storage.mend();
    for tab in &mut tabs {
        tab.hear_other_tabs();
    }
    let stored = browser.library();
    witness.check(&stored);
    for id in begun.concat() {
        assert!(stored.get(id).is_some(), "seed {seed}: {id} was begun and never stored");
    }
    for tab in &mut tabs {
        tab.hear_other_tabs();
        if let Some(kept) = tab.session().id().and_then(|id| stored.get(id)) {
            let (shown, kept) = (tab.session().game(), P::Game::from_code(kept.code.as_ref().unwrap(), 0).unwrap());
            assert!(shown.contains(&kept) && kept.contains(shown), "seed {seed}: a tab shows a stale game");
        }
    }

    let mut importer: Tab<games::state::State> = browser.tab("");
    for entry in stored.latest(3, |_| true) {
        importer.send(games::state::Msg::Delete(entry.id));
    }
    importer.send(games::state::Msg::Undo);
    for file in [backup::write(&stored), halfway] {
        importer.send(games::state::Msg::Import(Some(file.into_bytes())));
    }
    assert_eq!(importer.library.scores(), stored.scores(), "seed {seed}: a backup changed the scores");
    stored.entries().filter(|entry| entry.summary.outcome != Outcome::Unfinished).count()
}

#[test]
fn no_game_of_minesweeper_is_lost_or_counted_twice() {
    let finished: usize = (0..100).map(play_at_random::<minesweeper::state::State>).sum();
    assert!(finished > 300, "only {finished} games were finished");
}

#[test]
fn no_game_of_tic_tac_toe_is_lost_or_counted_twice() {
    let finished: usize = (0..100).map(play_at_random::<tictactoe::state::State>).sum();
    assert!(finished > 150, "only {finished} games were finished");
}
