//! The files that reach the browser as they are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::Files;

/// The crates that the client is not built from. Any other may be, so a new game needs no entry.
const HOST_CRATES: [&str; 3] = ["bundle", "parlour", "server"];

/// The files and folders whose changes call for a new build.
pub fn sources(repository: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let files = ["Cargo.toml", "Cargo.lock", "CREDITS.md"].map(|name| repository.join(name));
    Ok(client_crates(repository)?.into_iter().chain(files).collect())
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

    for folder in client_crates(repository)? {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let data = read_tree(&folder.join("data"))?;
        // Proofs are for the tests to check.
        let served = data.into_iter().filter(|(path, _)| !path.ends_with("-proofs.txt"));
        files.extend(served.map(|(path, contents)| (format!("data/{name}/{path}"), contents)));
    }
    files.insert("credits.txt".into(), fs::read(repository.join("CREDITS.md"))?);
    Ok(files)
}

fn client_crates(repository: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut folders = entries(&repository.join("crates"))?;
    folders.retain(|folder| !HOST_CRATES.iter().any(|name| folder.ends_with(name)));
    Ok(folders)
}

fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The shell comes first, so that a screen's styles can override its styles.
fn web_crates(repository: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut folders = entries(&repository.join("crates/web"))?;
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
