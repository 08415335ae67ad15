//! Unfinished games that a link, a file or another tab has displaced, kept until the player
//! decides.

use yew::prelude::*;

use crate::platform::storage;

#[derive(Clone)]
pub struct Shelf {
    key: &'static str,
    is_game: fn(&str) -> bool,
    count: UseStateHandle<usize>,
}

impl Shelf {
    pub fn len(&self) -> usize {
        *self.count
    }

    pub fn put(&self, game: String) {
        let mut games = load(self.key, self.is_game);
        games.push(game);
        self.save(&games);
        self.count.set(games.len());
    }

    /// Takes the latest game, and leaves `in_exchange` at the bottom of the pile.
    pub fn take(&self, in_exchange: Option<String>) -> Option<String> {
        let mut games = load(self.key, self.is_game);
        let taken = games.pop();
        if let Some(game) = in_exchange.filter(|_| taken.is_some()) {
            games.insert(0, game);
        }
        self.save(&games);
        self.count.set(games.len());
        taken
    }

    /// Saves `game` as the one in progress. If another tab's game is there and `would_be_lost`,
    /// the two change places, without a notice: the other tab may still have it on screen.
    pub fn save_over_rival(&self, key: &str, game: &str, would_be_lost: &dyn Fn(&str) -> bool) {
        if let Some(rival) = storage::rival(key) {
            let (mut games, ours) = (load(self.key, self.is_game), storage::held(key));
            games.retain(|shelved| Some(shelved) != ours.as_ref() && *shelved != rival);
            games.extend(Some(rival).filter(|rival| would_be_lost(rival)));
            self.save(&games);
        }
        storage::hold(key, game);
    }

    fn save(&self, games: &[String]) {
        match games {
            [] => storage::remove(self.key),
            _ => storage::write(self.key, &games.join("\n")),
        }
    }
}

fn load(key: &str, is_game: fn(&str) -> bool) -> Vec<String> {
    let parse = |text: &str| text.split('\n').map(|line| is_game(line).then(|| line.into())).collect();
    storage::read(key, parse).unwrap_or_default()
}

#[hook]
pub fn use_shelf(key: &'static str, is_game: fn(&str) -> bool) -> Shelf {
    Shelf { key, is_game, count: use_state(|| load(key, is_game).len()) }
}
