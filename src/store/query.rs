//! The parameters after `?` in the address.

use std::fmt;

use serde::Serialize;

/// These describe the visit rather than a game, and so follow the visitor from page to page.
const LASTING: [&str; 3] = ["lang", "theme", "embed"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Allows for what a link picks up on its way: a tracker's `?`, HTML's `&amp;` and a sentence's end.
    pub fn parse(text: &str) -> Self {
        let text = text.replace("&amp;", "&").replace('?', "&");
        let pairs = form_urlencoded::parse(text.as_bytes());
        Self(pairs.map(|(key, value)| (key.into(), value.trim_end_matches(['.', ')', ' ']).into())).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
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

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn without(&self, name: &str) -> Self {
        self.filter(|key| key != name)
    }

    /// The parameters of the visit.
    pub fn lasting(&self) -> Self {
        self.filter(|key| LASTING.contains(&key))
    }

    /// The parameters of the page.
    pub fn passing(&self) -> Self {
        self.filter(|key| !LASTING.contains(&key))
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn filter(&self, keep: impl Fn(&str) -> bool) -> Self {
        Self(self.0.iter().filter(|(key, _)| keep(key)).cloned().collect())
    }
}

impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
