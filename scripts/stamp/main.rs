//! The steps of a build that Trunk cannot do. See docs/publishing.md.

mod files;
mod imports;
mod loops;
mod order;
mod policy;
mod settings;
mod signature;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use self::settings::Settings;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["check"] => read_settings().map(drop),
        ["site"] => stamp_site(),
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

fn read_settings() -> Result<Settings> {
    let file = env::var("SITE_SETTINGS").unwrap_or(settings::FILE.into());
    let text = fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    Ok(Settings::parse(&text, &env::var("SITE_URL").unwrap_or_default())?)
}

fn stamp_site() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through Trunk")?);
    let settings = read_settings()?;
    let page = site.join("index.html");
    let text = files::move_styles(&site, &fs::read_to_string(&page)?)?;
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    if is_release {
        let (wasm_file, script_file) = (site.join("game-world_bg.wasm"), site.join("game-world.js"));
        let (wasm, script) = imports::number(&fs::read(&wasm_file)?, fs::read_to_string(&script_file)?)?;
        fs::write(wasm_file, order::for_gzip(&wasm)?)?;
        fs::write(script_file, script)?;
    }
    let app = files::name_app(&site)?;
    let solver = files::name_worker(&site, "solver")?;
    let reader = files::name_worker(&site, "reader")?;
    let search = files::name_worker(&site, "search")?;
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
            ("@FOOTER@", &signature::footer(&settings)),
            ("</title>", &format!("</title>{}", signature::previews(&settings))),
        ],
    )?;
    // Trunk's live reload is a script that changes with each request, so no hash can allow it.
    let policy = if is_release { policy::for_page(&text) } else { "object-src 'none'".into() };
    fs::write(&page, fill(text, &[("@POLICY@", &policy)])?)?;
    files::write_list(&site)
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
