//! English and Korean. Each phrase is declared with both, beside the code that shows it.
//!
//! ```
//! use language::{Language, phrases};
//!
//! phrases! {
//!     MINES_LEFT: "{0} {0|mine|mines} left", "남은 지뢰 {0}개";
//! }
//!
//! assert_eq!(Language::English.fill(MINES_LEFT, &[&1]), "1 mine left");
//! assert_eq!(Language::Korean.fill(MINES_LEFT, &[&3]), "남은 지뢰 3개");
//! ```

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

/// One text in every language, with a tab between them.
///
/// `{0}` stands for the first argument of [`Language::fill`], and `{0|cell|cells}` for the word
/// that agrees with it. `{0#}` spells a small number out, so that it cannot be taken for a number
/// on a board.
#[derive(Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

/// Declares constants of [`Phrase`]. A missing translation does not compile, and neither does
/// one that is empty or leaves out an argument.
#[macro_export]
macro_rules! phrases {
    ($($visibility:vis $name:ident: $english:literal, $korean:literal;)*) => {
        $($visibility const $name: &$crate::Phrase = {
            $crate::check($english, $korean);
            &$crate::Phrase::new(concat!($english, "\t", $korean))
        };)*
    };
}

impl Phrase {
    pub const fn new(texts: &'static str) -> Self {
        Self(texts)
    }
}

pub const fn check(english: &str, korean: &str) {
    assert!(
        !english.is_empty() && !korean.is_empty(),
        "a translation is empty"
    );
    assert!(
        arguments(english) == arguments(korean),
        "the translations take different arguments"
    );
}

/// Finished text in every language, as a worker sends it. It follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translated([String; 2]);

impl Translated {
    pub fn new(write: impl Fn(Language) -> String) -> Self {
        Self(Language::ALL.map(write))
    }

    pub fn of(phrase: &Phrase, arguments: &[&dyn Display]) -> Self {
        Self::new(|language| language.fill(phrase, arguments))
    }

    pub fn text(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

/// A bit for each argument that `template` mentions.
const fn arguments(template: &str) -> u32 {
    let (mut rest, mut found) = (template.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        if *first == b'{' {
            found |= 1 << (tail[0] - b'0');
        }
        rest = tail;
    }
    found
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Reads a tag such as `ko` or `ko-KR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Korean => "한국어",
        }
    }

    pub fn say(self, phrase: &Phrase) -> &'static str {
        phrase.0.split('\t').nth(self as usize).unwrap_or_default()
    }

    pub fn fill(self, phrase: &Phrase, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.say(phrase).split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = pieces.next() {
            text += literal;
            let Some(slot) = pieces.next() else { break };
            let Some(argument) = arguments.get(usize::from(slot.as_bytes()[0] - b'0')) else {
                continue;
            };
            let mut forms = slot.split('|').skip(1);
            match (forms.next(), forms.next()) {
                (Some(one), Some(many)) => {
                    text += if argument.to_string() == "1" {
                        one
                    } else {
                        many
                    }
                }
                _ if slot.ends_with('#') => text += &spelled(argument.to_string()),
                _ => _ = write!(text, "{argument}"),
            }
        }
        text
    }
}

fn spelled(digits: String) -> String {
    const WORDS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    digits
        .parse()
        .ok()
        .and_then(|number: usize| WORDS.get(number))
        .map_or(digits, |&word| word.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    phrases! {
        OPENED: "{0} {0|cell|cells} in {1}", "{1}에서 {0}칸";
    }

    #[test]
    fn arguments_fill_their_slots_in_any_order() {
        assert_eq!(Language::English.fill(OPENED, &[&1, &"A"]), "1 cell in A");
        assert_eq!(
            Language::English.fill(OPENED, &[&12, &"{0}"]),
            "12 cells in {0}"
        );
        assert_eq!(Language::Korean.fill(OPENED, &[&12, &"A"]), "A에서 12칸");
    }

    #[test]
    #[should_panic = "different arguments"]
    fn a_translation_cannot_drop_an_argument() {
        check("{0} cells", "칸");
    }
}
