//! Names code by its content, so that a page only ever meets its own build, and lists the files.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Result;

const APP: &str = "game-world";
const APP_ENDINGS: [&str; 3] = [".js", "_bg.wasm", ".css"];
/// What starts a worker. Each gets a copy.
pub const WORKER_SCRIPT: &str = "worker.js";
/// The service worker's own script, and a picture that only other sites fetch.
const NOT_FOR_OFFLINE: [&str; 2] = ["sw.js", "preview.png"];

/// Moves the styles that the first screen does not need into a file, and returns the rest of
/// `page`.
pub fn move_styles(site: &Path, page: &str) -> Result<String> {
    let (before, rest) = page
        .split_once("<template id=")
        .ok_or("index.html has no template of styles")?;
    let (template, after) = rest
        .split_once("</template>")
        .ok_or("the template of styles has no end")?;
    let sheets = template
        .split("<style")
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.1.split_once("</style>"));
    fs::write(
        site.join(format!("{APP}.css")),
        sheets.map(|(sheet, _)| sheet).collect::<String>(),
    )?;
    Ok(format!("{before}{after}"))
}

/// Returns how the app's files now begin. Trunk's own hash is taken before wasm-opt has run.
pub fn name_app(site: &Path) -> Result<String> {
    let files = APP_ENDINGS.map(|ending| format!("{APP}{ending}"));
    let name = format!("{APP}-{}", fingerprint(site, &files)?);
    for (file, ending) in files.iter().zip(APP_ENDINGS) {
        fs::rename(site.join(file), site.join(format!("{name}{ending}")))?;
    }
    Ok(name)
}

/// Returns the worker's new folder.
pub fn name_worker(site: &Path, name: &str) -> Result<String> {
    let (bindings, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
    let folder = format!(
        "{name}-{}",
        fingerprint(site, &[WORKER_SCRIPT, &bindings, &wasm])?
    );
    fs::create_dir(site.join(&folder))?;
    fs::copy(
        site.join(WORKER_SCRIPT),
        site.join(&folder).join(WORKER_SCRIPT),
    )?;
    for file in [bindings, wasm] {
        fs::rename(site.join(&file), site.join(&folder).join(&file))?;
    }
    Ok(folder)
}

/// Differs whenever any file that a visitor keeps does.
pub fn build_id(site: &Path) -> Result<String> {
    fingerprint(site, &offline_files(site)?)
}

/// Writes `build.json`, from which the service worker tells a whole build from a part of one.
pub fn write_list(site: &Path, id: &str) -> Result<()> {
    let mut hashes = BTreeMap::new();
    for file in offline_files(site)? {
        let hash = integrity(&fs::read(site.join(&file))?);
        hashes.insert(file, hash);
    }
    let build = serde_json::json!({ "id": id, "files": hashes });
    Ok(fs::write(site.join("build.json"), build.to_string())?)
}

/// Replaces the folder `to` with the files of `from`, which has no folders inside it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir_all(to)?;
    for file in list(from)? {
        fs::copy(from.join(&file), to.join(&file))?;
    }
    Ok(())
}

pub fn zip(site: &Path, archive: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(File::create(archive)?);
    for file in list(site)? {
        writer.start_file(&file, SimpleFileOptions::default())?;
        writer.write_all(&fs::read(site.join(&file))?)?;
    }
    writer.finish()?;
    Ok(())
}

/// A hash as `fetch` and the Content-Security-Policy take it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn fingerprint(site: &Path, files: &[impl AsRef<Path>]) -> Result<String> {
    let mut hasher = Sha256::new();
    for file in files {
        hasher.update(fs::read(site.join(file))?);
    }
    Ok(format!("{:.16x}", hasher.finalize()))
}

fn offline_files(site: &Path) -> Result<Vec<String>> {
    let mut files = list(site)?;
    files.retain(|file| !NOT_FOR_OFFLINE.contains(&file.as_str()));
    Ok(files)
}

/// Every file below `folder`, as a relative address.
fn list(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(
                list(&entry.path())?
                    .into_iter()
                    .map(|file| format!("{name}/{file}")),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
