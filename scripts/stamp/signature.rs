//! The owner's settings as text for the site: the byline, the footer, the link previews and the
//! manifest.

use crate::Result;
use crate::settings::Settings;

/// The author's name under the first screen's heading.
pub fn byline(settings: &Settings) -> String {
    let Some(author) = &settings.author else {
        return String::new();
    };
    format!(
        r#"<p class="byline">{} <bdi translate="no">{}</bdi></p>"#,
        in_both("By", "만든 이"),
        escape(author)
    )
}

/// Gives the installed app the site's title.
pub fn manifest(template: &str, settings: &Settings) -> Result<String> {
    Ok(template.replace("\"@TITLE@\"", &serde_json::to_string(&settings.title)?))
}

/// Nothing, unless there is someone or something to point to.
pub fn footer(settings: &Settings) -> String {
    if settings.author.is_none() && settings.source_url.is_none() {
        return String::new();
    }
    let mut parts = Vec::new();
    if let Some(author) = &settings.author {
        let name = format!(r#"<bdi translate="no">{}</bdi>"#, escape(author));
        let name = settings
            .author_url
            .as_ref()
            .map_or(name.clone(), |url| link(url, &name));
        parts.push(format!("{} {name}", in_both("By", "만든 이")));
    }
    parts.push(in_both("Rust and WebAssembly", "Rust와 WebAssembly"));
    if let Some(url) = &settings.source_url {
        parts.push(link(url, &in_both("Source", "소스 코드")));
    }
    format!(
        r#"<footer class="signature">{}</footer>"#,
        parts.join(" · ")
    )
}

pub fn previews(settings: &Settings) -> String {
    let meta = |key: &str, content: &str| format!(r#"<meta {key} content="{}">"#, escape(content));
    let title = &settings.title;
    let signed_title = settings
        .author
        .as_ref()
        .map_or(title.clone(), |author| format!("{title}, by {author}"));
    let mut tags = meta(r#"name="application-name""#, title);
    tags += &meta(r#"property="og:title""#, &signed_title);
    tags += &meta(
        r#"property="og:image""#,
        &format!(
            "{}preview.png",
            settings.site_url.as_deref().unwrap_or("./")
        ),
    );
    if let Some(url) = &settings.site_url {
        tags += &meta(r#"property="og:url""#, url);
    }
    if let Some(author) = &settings.author {
        tags += &meta(r#"name="author""#, author);
    }
    tags
}

fn link(url: &str, html: &str) -> String {
    format!(r#"<a href="{}">{html}</a>"#, escape(url))
}

/// The style sheet shows the one in the visitor's language.
fn in_both(english: &str, korean: &str) -> String {
    format!(r#"<span lang="en">{english}</span><span lang="ko">{korean}</span>"#)
}

/// The at sign too, so that no text of the owner's is taken for one of the page's markers.
pub fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).replace('@', "&#64;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(text: &str) -> (String, String) {
        let settings = Settings::parse(text, "").unwrap();
        (footer(&settings), previews(&settings))
    }

    #[test]
    fn what_is_left_empty_is_left_out() {
        let (footer, previews) = both("");
        assert_eq!(footer, "");
        assert!(
            !previews.contains("author")
                && !previews.contains("og:url")
                && !previews.contains(" by ")
        );
        let (footer, _) = both("source_url = 'https://example.com/code'");
        assert!(footer.contains(r#"href="https://example.com/code""#) && !footer.contains("By"));
        assert!(!both("author = 'Ada'").0.contains("<a "));
    }

    #[test]
    fn the_title_names_the_site_wherever_it_is_named() {
        let settings = Settings::parse(r#"title = ' Ada’s "Arcade" '"#, "").unwrap();
        let name = r#"name="application-name" content="Ada’s &quot;Arcade&quot;""#;
        assert!(previews(&settings).contains(name) && !previews(&settings).contains("Game World"));
        assert_eq!(
            manifest(r#"{"name":"@TITLE@"}"#, &settings).unwrap(),
            r#"{"name":"Ada’s \"Arcade\""}"#
        );
        assert!(both("title = ''").1.contains(r#"content="Game World""#));
    }

    #[test]
    fn the_owners_text_stays_text() {
        let (footer, previews) = both(r#"author = '<b>"A" & @POLICY@'"#);
        for html in [footer, previews] {
            assert!(
                html.contains("&lt;b&gt;&quot;A&quot; &amp; &#64;POLICY&#64;"),
                "{html}"
            );
        }
    }
}
