//! The steps of a build that Trunk cannot do. See docs/publishing.md.

mod files;
mod loops;
mod policy;
mod settings;
mod signature;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use self::settings::Settings;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TEST_SITE: &str = "target/tested";
const TEST_SETTINGS: &str = "tests/site.toml";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["check"] => owner_settings().map(drop),
        ["site"] => finish_build(),
        ["zip", site, archive] => files::zip(Path::new(site), Path::new(archive)),
        _ => Err("usage: stamp check | site | zip FOLDER ARCHIVE".into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn read_settings(file: &str, site_url: &str) -> Result<Settings> {
    let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(Settings::parse(&text, site_url)?)
}

fn owner_settings() -> Result<Settings> {
    read_settings(settings::FILE, &env::var("SITE_URL").unwrap_or_default())
}

/// Stamps what Trunk has compiled. If `STAMP_FOR_TESTS` is set, a second copy gets the tests'
/// settings in place of the owner's.
fn finish_build() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through Trunk")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    if env::var_os("STAMP_FOR_TESTS").is_some() {
        files::copy(&site, Path::new(TEST_SITE))?;
        stamp(
            Path::new(TEST_SITE),
            &read_settings(TEST_SETTINGS, "")?,
            is_release,
        )?;
    }
    stamp(&site, &owner_settings()?, is_release)
}

fn stamp(site: &Path, settings: &Settings, is_release: bool) -> Result<()> {
    let manifest = site.join("manifest.webmanifest");
    fs::write(
        &manifest,
        signature::manifest(&fs::read_to_string(&manifest)?, settings)?,
    )?;

    let page = site.join("index.html");
    let text = files::move_styles(site, &fs::read_to_string(&page)?)?;
    let app = files::name_app(site)?;
    let solver = files::name_worker(site, "solver")?;
    let reader = files::name_worker(site, "reader")?;
    let search = files::name_worker(site, "search")?;
    fs::remove_file(site.join(files::WORKER_SCRIPT))?;

    let text = fill(
        text,
        &[
            ("@APP@", &app),
            ("@SOLVER@", &solver),
            ("@READER@", &reader),
            ("@SEARCH@", &search),
            ("@LOOPS@", &loops::draw()?),
            ("@THEME@", settings.theme),
            ("@LANGUAGE@", settings.language),
            ("@TITLE@", &signature::escape(&settings.title)),
            ("@BYLINE@", &signature::byline(settings)),
            ("@FOOTER@", &signature::footer(settings)),
            (
                "</title>",
                &format!("</title>{}", signature::previews(settings)),
            ),
        ],
    )?;
    // Trunk's live reload is a script that changes with each request, so no hash can allow it.
    let policy = if is_release {
        policy::for_page(&text)
    } else {
        "object-src 'none'".into()
    };
    let text = fill(text, &[("@POLICY@", &policy)])?;

    // The build's id depends on the page, and then goes at the page's end.
    fs::write(&page, &text)?;
    let id = files::build_id(site)?;
    fs::write(&page, fill(text, &[("@BUILD@", &id)])?)?;
    files::write_list(site, &id)
}

fn fill(mut page: String, values: &[(&str, &str)]) -> Result<String> {
    for (marker, value) in values {
        if !page.contains(marker) {
            return Err(format!("index.html has no {marker}").into());
        }
        page = page.replace(marker, value);
    }
    Ok(page)
}
