//! The files that reach the browser as they are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::Files;

/// The crates that the client is built from, beside those under `crates/web`.
const CLIENT_CRATES: [&str; 8] =
    ["game", "words", "wordguess", "hangman", "slide", "klondike", "protocol", "worker"];

/// The files and folders whose changes call for a new build.
pub fn sources(repository: &Path) -> Vec<PathBuf> {
    let names = CLIENT_CRATES.into_iter().chain(["text", "text-compiler", "web"]);
    let crates = names.map(|name| repository.join("crates").join(name));
    crates
        .chain(["Cargo.toml", "Cargo.lock", "CREDITS.md"].map(|name| repository.join(name)))
        .collect()
}

/// Every `assets` folder, every `data` folder as `data/<crate>`, and one joined style sheet.
pub fn static_files(repository: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    let mut styles = Vec::new();
    for folder in web_crates(repository)? {
        files.extend(read_tree(&folder.join("assets"))?);
        styles.extend(read_tree(&folder.join("style"))?.into_values().flatten());
    }
    files.insert("style.css".into(), styles);

    for name in CLIENT_CRATES {
        let data = read_tree(&repository.join("crates").join(name).join("data"))?;
        // Proofs are for the tests to check.
        let served = data.into_iter().filter(|(path, _)| !path.ends_with("-proofs.txt"));
        files.extend(served.map(|(path, contents)| (format!("data/{name}/{path}"), contents)));
    }
    files.insert("credits.txt".into(), fs::read(repository.join("CREDITS.md"))?);
    Ok(files)
}

/// The shell comes first, so that a screen's styles can override its styles.
fn web_crates(repository: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(repository.join("crates/web"))?;
    let mut folders = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    folders.sort_by_key(|folder| (!folder.ends_with("shell"), folder.clone()));
    Ok(folders)
}

/// All files below `folder`, or none if there is no such folder.
pub fn read_tree(folder: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    if !folder.is_dir() {
        return Ok(files);
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            let below = read_tree(&path)?.into_iter();
            files.extend(below.map(|(inner, contents)| (format!("{name}/{inner}"), contents)));
        } else if !name.starts_with('.') {
            let contents = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
            files.insert(name, contents);
        }
    }
    Ok(files)
}
