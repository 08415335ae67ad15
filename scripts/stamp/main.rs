//! Trunk's last step. It gives the solver an address of its own, tells the service worker what
//! to keep, and writes the Content-Security-Policy. See docs/publishing.md.

mod loops;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOLVER_FILES: [&str; 3] = ["worker.js", "solver.js", "solver_bg.wasm"];
/// The worker's own script, the page that it saves last, and a picture that only others fetch.
const NOT_LISTED: [&str; 3] = ["sw.js", "index.html", "preview.png"];

fn main() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through Trunk")?);
    let mut files = Vec::new();
    for entry in fs::read_dir(&site)? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();
    let build = fingerprint(&site, &files)?;

    // Trunk hashes every name but a worker's.
    let solver = format!("solver-{}", fingerprint(&site, &SOLVER_FILES)?);
    fs::create_dir(site.join(&solver))?;
    for file in files.iter_mut().filter(|file| SOLVER_FILES.contains(&file.as_str())) {
        let moved = format!("{solver}/{file}");
        fs::rename(site.join(&*file), site.join(&moved))?;
        *file = moved;
    }

    files.retain(|file| !NOT_LISTED.contains(&file.as_str()));
    rewrite(&site.join("sw.js"), &[("@BUILD@", &build), ("@FILES@", &files.join(" "))])?;

    let page = site.join("index.html");
    // Trunk's live reload is a script that changes with each request, so no hash can allow it.
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let policy = if is_release { policy(&fs::read_to_string(&page)?) } else { "object-src 'none'".into() };
    // Link previews want a whole address, which only the publisher knows.
    let origin = env::var("SITE_URL").ok().filter(|url| !url.is_empty()).unwrap_or(".".into());
    let preview = format!("{}/preview.png", origin.trim_end_matches('/'));
    rewrite(
        &page,
        &[
            ("@LOOPS@", &loops::draw()?),
            ("@BUILD@", &build),
            ("@SOLVER@", &solver),
            ("@POLICY@", &policy),
            ("@PREVIEW@", &preview),
        ],
    )
}

fn fingerprint(site: &Path, files: &[impl AsRef<Path>]) -> Result<String> {
    let mut hasher = Sha256::new();
    for file in files {
        hasher.update(fs::read(site.join(file))?);
    }
    Ok(format!("{:.16x}", hasher.finalize()))
}

/// Allows the site's own files, and exactly the scripts and styles that are inside `page`.
fn policy(page: &str) -> String {
    let hashes = |tag: &str| -> String {
        let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
        let bodies = page.split(&open).skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
        // Browsers hash the text after turning CRLF into LF.
        bodies
            .map(|body| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(body.replace("\r\n", "\n")))))
            .collect()
    };
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes("script"),
        hashes("style"),
    )
}

fn rewrite(file: &Path, values: &[(&str, &str)]) -> Result<()> {
    let mut text = fs::read_to_string(file)?;
    for (marker, value) in values {
        if !text.contains(marker) {
            return Err(format!("{} has no {marker}", file.display()).into());
        }
        text = text.replace(marker, value);
    }
    Ok(fs::write(file, text)?)
}
