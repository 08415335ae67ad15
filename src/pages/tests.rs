//! Random play in two tabs, with reloads, late news, a slow or failing database, imports, deletions
//! and a tab of the old release. No move may be lost, and no game may count twice.

use ::minesweeper::{Config, Intent, Preset};
use ::tictactoe::{Level, Mark, Move, Players, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{minesweeper, tictactoe};
use crate::library::{Change, Entry, GameId, Keepable, Prefs, Scoring, Storage};
use crate::store::testing::{Browser, Tab};
use crate::store::{Event, PlaybackMsg, Session, State};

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
        use minesweeper::state::{HelpMsg, Msg, RewindMsg, SetupMsg, ShareMsg, UiMsg};
        let cell = tab
            .game()
            .config()
            .size()
            .nearest(rng.random_range(0..9), rng.random_range(0..9));
        match rng.random_range(0..30) {
            0 => tab.send(SetupMsg::NewGame),
            1 => tab.send(SetupMsg::Start(
                *[Preset::Beginner.config(), Config::new(3, 3, 1).unwrap()]
                    .choose(rng)
                    .unwrap(),
            )),
            2 => tab.send(SetupMsg::Restore),
            3 => tab.send(Msg::TogglePause),
            4 | 6 => tab.send(RewindMsg::Begin {
                allows_motion: rng.random(),
            }),
            5 => tab.send(RewindMsg::Playback(PlaybackMsg::Seek(
                rng.random_range(0..5),
            ))),
            7 => tab.send(RewindMsg::NextMoment),
            8 => tab.send(RewindMsg::Close),
            9 => tab.send(
                [
                    Msg::from(HelpMsg::Hint),
                    HelpMsg::ToggleOdds.into(),
                    UiMsg::Cancel.into(),
                ]
                .choose(rng)
                .unwrap()
                .clone(),
            ),
            10 => {
                tab.library.apply(Change::Prefs(Prefs {
                    no_guess: rng.random(),
                    ..tab.prefs
                }));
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
        let computer = Players::Computer {
            level: Level::Easy,
            person: *[Mark::X, Mark::O].choose(rng).unwrap(),
        };
        let variant = if rng.random_ratio(1, 4) {
            Variant::Ultimate
        } else {
            Variant::Classic
        };
        let legal: Vec<Move> = Move::all()
            .filter(|&mv| tab.position().play(mv).is_ok())
            .collect();
        match rng.random_range(0..40) {
            0 => tab.send(SetupMsg::NewGame),
            1 => tab.send(SetupMsg::Start(
                variant,
                *[Players::TwoPeople, computer].choose(rng).unwrap(),
            )),
            2 => tab.send(SetupMsg::Restore),
            3 => tab.send(RewindMsg::Playback(PlaybackMsg::Seek(
                rng.random_range(0..9),
            ))),
            4 => tab.send(RewindMsg::Playback(PlaybackMsg::Play)),
            5 => tab.send(RewindMsg::Begin {
                allows_motion: true,
            }),
            6 => tab.go("moves=0314"),
            7 => {
                tab.send(RewindMsg::GoAcross(
                    *[Direction::Up, Direction::Down].choose(rng).unwrap(),
                ));
            }
            8..11 => tab.answer_searches(),
            11 => tab.send(Msg::Input(Move::FIRST)),
            12 => tab.send(RewindMsg::Watch),
            _ => tab.send(Msg::Input(*legal.choose(rng).unwrap_or(&Move::FIRST))),
        }
    }
}

/// A position that a player has seen, and that must therefore be kept.
struct Seen<G> {
    id: GameId,
    game: G,
    /// The tab in whose memory alone it is, because neither the storage nor the database has taken
    /// it.
    only_in: Option<usize>,
}

struct Trial<P: Page> {
    browser: Browser,
    tabs: [Tab<P>; 2],
    seen: Vec<Seen<P::Game>>,
    /// Whether the storage holds all that the tabs have written to it.
    is_storage_sound: bool,
    deleted: Vec<(GameId, P::Game)>,
    backups: Vec<String>,
}

impl<P: Page> Trial<P> {
    /// The tabs begin by migrating `old_games`.
    fn new(seed: u64, old_games: &[Entry]) -> Self {
        let browser = Browser::default();
        browser.seed.set(seed << 32);
        browser.is_slow.set(true);
        let mut seen = Vec::new();
        for entry in old_games {
            seen.push(store_as_version_2(&browser, entry).unwrap());
        }
        let tabs = [browser.tab(""), browser.tab("")];
        Self {
            browser,
            tabs,
            seen,
            is_storage_sound: true,
            deleted: Vec::new(),
            backups: Vec::new(),
        }
    }

    fn step(&mut self, rng: &mut Rng, old_games: &[Entry]) {
        let which = rng.random_range(0..2);
        let (tab, browser) = (&mut self.tabs[which], &self.browser);
        let any_game = tab.library.games().choose(rng).cloned();
        match rng.random_range(0..100) {
            0..4 => {
                self.seen.retain(|seen| seen.only_in != Some(which));
                if rng.random() {
                    tab.reload()
                } else {
                    *tab = browser.tab("")
                }
            }
            4 => {
                self.is_storage_sound = false;
                browser.storage.leave_room(rng.random_range(0..200));
            }
            5 if rng.random() => browser.database.fill(),
            5 => browser.database.block(),
            6..11 => {
                self.is_storage_sound = true;
                browser.storage.mend();
                browser.database.mend();
            }
            11 => tab.send(Event::Visible(rng.random())),
            12..15 => tab.wait(rng.random_range(0..20_000)),
            15..25 => tab.hear_other_tabs(),
            25..50 => (0..rng.random_range(1..7)).for_each(|_| _ = tab.step_database()),
            50 => tab.go(&any_game
                .map(|entry| format!("game={}", entry.id))
                .unwrap_or_default()),
            51 => self.backups.push(tab.library.backup(&browser.database)),
            52 if !tab.library.is_importing() => {
                tab.library
                    .import_text(self.backups.choose(rng).map_or("", String::as_str));
            }
            53 => {
                let Some(deleted) = any_game else { return };
                let game = read::<P::Game>(&deleted);
                // A version that went another way is kept under another id, so it is known by its
                // moves.
                self.seen
                    .retain(|seen| seen.id != deleted.id && !game.contains(&seen.game));
                self.deleted.push((deleted.id, game));
                tab.library.apply(Change::Delete(deleted.id));
                tab.send(Event::Library);
            }
            54 => {
                _ = old_games
                    .choose(rng)
                    .map(|entry| store_as_version_2::<P::Game>(browser, entry))
            }
            _ => {
                let before = tab.library.games();
                P::act(tab, rng);
                assert!(
                    tab.session().id().is_some() || !tab.session().game().is_begun(),
                    "a game has no id"
                );
                let Some(entry) = tab.session().entry() else {
                    return;
                };
                let earlier = before.iter().find(|earlier| earlier.id == entry.id);
                let game = tab.session().game().clone();
                let is_move =
                    earlier.is_none_or(|earlier| !read::<P::Game>(earlier).contains(&game));
                // The other tab may have deleted this very position, and the news may be on its
                // way.
                let is_deleted = self
                    .deleted
                    .iter()
                    .any(|(id, deleted)| *id == entry.id && deleted.contains(&game));
                if is_move && !is_deleted && tab.library.get(entry.id).is_some() {
                    self.seen.push(Seen {
                        id: entry.id,
                        game,
                        only_in: (!self.is_storage_sound).then_some(which),
                    });
                }
            }
        }
    }

    /// Lets every write arrive, and every tab hear of it.
    fn come_to_rest(&mut self) {
        self.browser.storage.mend();
        self.browser.database.mend();
        self.browser.is_slow.set(false);
        for which in [0, 1, 0, 1, 0, 1] {
            self.tabs[which].hear_other_tabs();
        }
    }
}

fn read<G: Keepable>(entry: &Entry) -> G {
    G::from_game_code(entry.game_code.as_ref().unwrap(), 0).unwrap()
}

fn store_as_version_2<G: Keepable>(browser: &Browser, entry: &Entry) -> Option<Seen<G>> {
    browser
        .storage
        .set(&entry.id.key(), &entry.to_stored())
        .ok()?;
    Some(Seen {
        id: entry.id,
        game: read(entry),
        only_in: None,
    })
}

/// Returns the games that are kept in the end.
fn play_at_random<P: Page>(seed: u64, old_games: &[Entry]) -> Vec<Entry> {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut trial = Trial::<P>::new(seed, old_games);
    for _ in 0..400 {
        trial.step(rng, old_games);
    }
    trial.come_to_rest();

    let library = trial.browser.library();
    let entries = library.games();
    assert_eq!(
        entries.len(),
        library.summaries().count(),
        "seed {seed}: a summary has no game"
    );
    let games: Vec<P::Game> = entries.iter().map(read).collect();
    for seen in &trial.seen {
        assert!(
            games.iter().any(|game| game.contains(&seen.game)),
            "seed {seed}: {} lost {}",
            seen.id,
            seen.game.to_game_code()
        );
    }
    for tab in &trial.tabs {
        if let Some(kept) = tab.session().id().and_then(|id| library.get(id)) {
            let (shown, kept) = (tab.session().game(), read::<P::Game>(kept));
            assert!(
                shown.contains(&kept) && kept.contains(shown),
                "seed {seed}: a tab shows a stale game"
            );
        }
        let listed = |entry: &Entry| (entry.id, entry.summary.clone());
        let in_tab: Vec<_> = tab
            .library
            .latest(usize::MAX, |_| true)
            .into_iter()
            .map(listed)
            .collect();
        if !tab.library.cannot_read() {
            assert_eq!(
                in_tab,
                entries.iter().map(listed).collect::<Vec<_>>(),
                "seed {seed}: a tab's list is stale"
            );
        }
    }

    let scored = entries
        .iter()
        .filter(|entry| entry.summary.scoring != Scoring::Unscored);
    let boards = scored.filter_map(|entry| {
        ::minesweeper::Game::from_game_code(entry.game_code.as_ref()?, 0)?
            .layout()
            .cloned()
    });
    let boards: Vec<_> = boards.collect();
    assert!(
        (0..boards.len()).all(|index| !boards[..index].contains(&boards[index])),
        "seed {seed}: a board counts twice"
    );

    let elsewhere = Browser::default();
    elsewhere.import(&trial.browser.backup());
    assert_eq!(
        (elsewhere.library().games(), elsewhere.library().days()),
        (entries.clone(), library.days()),
        "seed {seed}"
    );
    entries
}

/// Each trial migrates a few games of the one before. Returns how many games were finished.
fn play_trials<P: Page>() -> usize {
    let (mut games, mut finished) = (Vec::new(), 0);
    for seed in 0..150 {
        games.truncate(3);
        games = play_at_random::<P>(seed, &games);
        finished += games.iter().filter(|entry| entry.is_finished()).count();
    }
    finished
}

#[test]
fn no_game_of_minesweeper_is_lost_or_counted_twice() {
    let finished = play_trials::<minesweeper::state::State>();
    assert!(finished > 300, "only {finished} games were finished");
}

#[test]
fn no_game_of_tic_tac_toe_is_lost_or_counted_twice() {
    let finished = play_trials::<tictactoe::state::State>();
    assert!(finished > 150, "only {finished} games were finished");
}
