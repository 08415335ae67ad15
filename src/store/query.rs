//! The parameters after `?` in the address.

use std::fmt;

use super::{CARRY, GAME};
use crate::library::{GameId, fingerprint};

/// These describe the visit rather than a game, and so follow the visitor from page to page.
const SITE_PARAMETERS: [&str; 4] = ["lang", "theme", "embed", FRAME];
/// Tells one iframe from another on the same page.
const FRAME: &str = "frame";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Allows for what a link picks up on its way: a tracker's `?`, HTML's `&amp;` and a sentence's
    /// end.
    pub fn parse(text: &str) -> Self {
        let text = text.replace("&amp;", "&").replace('?', "&");
        let pairs = form_urlencoded::parse(text.as_bytes());
        let trimmed = |key: &str, value: &str| {
            // A carried game's code may end in a space, and never passes through a sentence.
            if key == CARRY {
                value.to_owned()
            } else {
                value.trim_end_matches(is_punctuation).to_owned()
            }
        };
        Self(
            pairs
                .map(|(key, value)| (key.to_string(), trimmed(&key, &value)))
                .collect(),
        )
    }

    /// The link to a game in this browser's library, on the page of either game.
    pub fn kept_game(id: GameId) -> Self {
        Self::default().with(GAME, id)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_embedded(&self) -> bool {
        self.get("embed") == Some("1")
    }

    /// The iframe that this address belongs to, if that was loaded with a link to a game.
    pub fn frame(&self) -> Option<GameId> {
        self.get(FRAME).filter(|_| self.is_embedded())?.parse().ok()
    }

    /// This address with the name of its frame, if it needs one. The page drops a link once it has
    /// followed it, and a browser reloads a frame at its latest address. Without a name, two frames
    /// would then look the same.
    pub fn with_frame_name(self) -> Self {
        let needs_name =
            self.is_embedded() && self.get(FRAME).is_none() && !self.page_parameters().is_empty();
        let name = self.frame_name();
        if needs_name {
            self.with(FRAME, name)
        } else {
            self
        }
    }

    /// The name of a frame that is loaded with this link.
    pub fn frame_name(&self) -> GameId {
        fingerprint(&self.page_parameters().to_string())
    }

    /// Such as `/learn?lang=ko`.
    pub fn after(&self, path: &str) -> String {
        if self.is_empty() {
            path.to_owned()
        } else {
            format!("{path}?{self}")
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn without(&self, name: &str) -> Self {
        self.filter(|key| key != name)
    }

    /// The parameters of the visit.
    pub fn site_parameters(&self) -> Self {
        self.filter(|key| SITE_PARAMETERS.contains(&key))
    }

    /// The parameters of the page.
    pub fn page_parameters(&self) -> Self {
        self.filter(|key| !SITE_PARAMETERS.contains(&key))
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn filter(&self, keep: impl Fn(&str) -> bool) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(key, _)| keep(key))
                .cloned()
                .collect(),
        )
    }
}

/// No value ends in one of these, but the end of a link in a sentence often does.
fn is_punctuation(symbol: char) -> bool {
    !symbol.is_alphanumeric() && symbol != '-' && symbol != '_'
}

impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(
            &form_urlencoded::Serializer::new(String::new())
                .extend_pairs(&self.0)
                .finish(),
        )
    }
}
