//! The owner's settings file.

use fluent_uri::Iri;
use serde::Deserialize;

pub const FILE: &str = "site.toml";
const DEFAULT_TITLE: &str = "Game World";
/// More would not fit the footer's one line, or a preview's title.
const LONGEST_NAME: usize = 80;
const WEB: [&str; 2] = ["https", "http"];

#[derive(Debug, PartialEq)]
pub struct Settings {
    pub title: String,
    pub author: Option<String>,
    pub author_url: Option<String>,
    pub source_url: Option<String>,
    /// Ends in a slash.
    pub site_url: Option<String>,
    pub theme: &'static str,
    pub language: &'static str,
}

/// The file as it was typed.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Typed {
    title: String,
    author: String,
    author_url: String,
    source_url: String,
    site_url: String,
    theme: String,
    language: String,
}

impl Settings {
    /// `site_url` is the environment's, which overrides the file's unless it is empty.
    pub fn parse(text: &str, site_url: &str) -> Result<Self, String> {
        let typed: Typed = toml::from_str(text).map_err(|error| format!("{FILE}: {error}"))?;
        let at = |key: &'static str| move |cause: String| format!("{FILE}: {key} {cause}");
        let own_folder = folder(&typed.site_url).map_err(at("site_url"))?;
        let settings = Self {
            title: name(&typed.title)
                .map_err(at("title"))?
                .unwrap_or(DEFAULT_TITLE.into()),
            author: name(&typed.author).map_err(at("author"))?,
            author_url: address(&typed.author_url, &["https", "http", "mailto"])
                .map_err(at("author_url"))?,
            source_url: address(&typed.source_url, &WEB).map_err(at("source_url"))?,
            site_url: folder(site_url)
                .map_err(|cause| format!("SITE_URL {cause}"))?
                .or(own_folder),
            theme: choice(&typed.theme, ["system", "light", "dark"]).map_err(at("theme"))?,
            language: choice(&typed.language, ["auto", "en", "ko"]).map_err(at("language"))?,
        };
        if settings.author_url.is_some() && settings.author.is_none() {
            return Err(format!(
                "{FILE}: author_url needs an author, whose name is the link"
            ));
        }
        Ok(settings)
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn name(text: &str) -> Result<Option<String>, String> {
    match filled(text) {
        Some(name) if name.chars().count() > LONGEST_NAME => {
            Err(format!("is longer than {LONGEST_NAME} characters"))
        }
        Some(name) if name.contains(char::is_control) => Err("must be one line of text".into()),
        name => Ok(name.map(String::from)),
    }
}

fn address(text: &str, schemes: &[&str]) -> Result<Option<String>, String> {
    let Some(text) = filled(text) else {
        return Ok(None);
    };
    let scheme = text
        .split_once(':')
        .map_or(String::new(), |(scheme, _)| scheme.to_ascii_lowercase());
    if !schemes.contains(&scheme.as_str()) {
        return Err(format!("is {text:?}, which does not begin with https://"));
    }
    let parts = Iri::parse(text)
        .map_err(|cause| format!("is {text:?}, which is not an address: {cause}"))?;
    let target = if scheme == "mailto" {
        parts.path().as_str()
    } else {
        parts.authority().map_or("", |at| at.host())
    };
    if target.is_empty() {
        return Err(format!(
            "is {text:?}, which leads nowhere. Write it like https://example.com"
        ));
    }
    Ok(Some(text.into()))
}

/// Takes an address copied from the running site too, such as `https://example.com/index.html#/`.
fn folder(text: &str) -> Result<Option<String>, String> {
    Ok(address(text, &WEB)?.map(|address| {
        let page = address.split(['?', '#']).next().unwrap_or_default();
        format!(
            "{}/",
            page.trim_end_matches("/index.html").trim_end_matches('/')
        )
    }))
}

/// The first choice is the default.
fn choice(text: &str, choices: [&'static str; 3]) -> Result<&'static str, String> {
    let Some(text) = filled(text) else {
        return Ok(choices[0]);
    };
    let found = choices
        .into_iter()
        .find(|choice| choice.eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("is {text:?}. It can be {}", choices.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_as_people_save_it_means_the_same() {
        let clean =
            "author = \"김하나\"\nsite_url = \"https://example.com/게임/\"\ntheme = \"dark\"\n";
        let expected = Settings::parse(clean, "").unwrap();
        assert_eq!(
            (
                expected.author.as_deref(),
                expected.theme,
                expected.language
            ),
            (Some("김하나"), "dark", "auto")
        );
        for typed in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
            clean.replace("dark", " Dark ").replace('"', "'"),
            clean.replace("게임/", "게임"),
            clean.replace("게임/", "게임/index.html#/minesweeper?embed=1"),
            format!("{clean}source_url = \" \"\nlanguage = \"\""),
        ] {
            assert_eq!(
                Settings::parse(&typed, "").as_ref(),
                Ok(&expected),
                "{typed}"
            );
        }
    }

    #[test]
    fn the_environment_overrides_the_address_of_the_site() {
        let site_url = |variable| {
            Settings::parse("site_url = 'https://a.example'", variable).map(|all| all.site_url)
        };
        assert_eq!(site_url(""), Ok(Some("https://a.example/".into())));
        assert_eq!(
            site_url("http://b.example/games"),
            Ok(Some("http://b.example/games/".into()))
        );
        assert!(
            site_url("b.example")
                .unwrap_err()
                .starts_with("SITE_URL is \"b.example\"")
        );
    }

    #[test]
    fn a_bad_value_is_named_with_its_cause() {
        for (text, cause) in [
            (
                "theme = 'pink'",
                "theme is \"pink\". It can be system, light, dark",
            ),
            ("language = 'fr'", "language is \"fr\""),
            (
                "source_url = 'example.com/me'",
                "does not begin with https://",
            ),
            (
                "source_url = 'javascript:alert(1)'",
                "does not begin with https://",
            ),
            (
                "site_url = 'mailto:me@example.com'",
                "does not begin with https://",
            ),
            ("site_url = 'https:/example.com'", "leads nowhere"),
            (
                "site_url = 'https://example.com/my games'",
                "is not an address",
            ),
            ("author_url = 'https://example.com'", "needs an author"),
            ("author = \"A\\nB\"", "one line"),
            (&format!("author = '{}'", "a".repeat(81)), "longer than 80"),
            ("title = \"A\\nB\"", "title must be one line"),
            ("auther = 'A'", "unknown field `auther`"),
            ("\nauthor = Ada", "line 2"),
        ] {
            let error = Settings::parse(text, "").unwrap_err();
            assert!(
                error.starts_with("site.toml: ") && error.contains(cause),
                "{error}"
            );
        }
    }
}
