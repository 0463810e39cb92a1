//! A folder's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// All files below `folder` but the hidden ones, or none if there is no such folder.
pub fn read_tree(folder: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for (name, path) in entries(folder)? {
        if path.is_dir() {
            files.extend(under(&name, read_tree(&path)?));
        } else {
            let contents = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
            files.insert(name, contents);
        }
    }
    Ok(files)
}

/// The paths in `folder` by name, but for the hidden ones. None if there is no such folder.
pub fn entries(folder: &Path) -> anyhow::Result<BTreeMap<String, PathBuf>> {
    let mut entries = BTreeMap::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            entries.insert(entry.file_name().to_string_lossy().into_owned(), entry.path());
        }
    }
    entries.retain(|name, _| !name.starts_with('.'));
    Ok(entries)
}

/// The same files, moved into `folder`.
pub fn under(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, contents)| (format!("{folder}/{path}"), contents)).collect()
}

/// Replaces `folder` with `files`.
pub fn write(files: &Files, folder: &Path) -> anyhow::Result<()> {
    clear(folder)?;
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

pub fn clear(folder: &Path) -> anyhow::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(())
}
