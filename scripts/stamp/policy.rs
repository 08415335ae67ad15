//! The Content-Security-Policy.

use crate::files::integrity;

/// Allows the site's own files, and exactly the scripts and styles that are inside `page`.
pub fn for_page(page: &str) -> String {
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    )
}

fn hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let bodies = page
        .split(&open)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
    // Browsers hash the text after turning CRLF into LF.
    bodies
        .map(|body| format!(" '{}'", integrity(body.replace("\r\n", "\n").as_bytes())))
        .collect()
}
