//! Builds the browser client into a folder that any static file host can serve.
//!
//! ```text
//! index.html, sw.js, manifest.webmanifest   fixed names, always revalidated
//! app-<hash>/…                              everything else, named by a hash of all of it
//! ```
//!
//! One hash for the whole client means that a page can never mix files of two releases.

mod compile;
mod compress;
mod site;
mod sources;
mod toolchain;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;

pub use sources::{read_tree, sources};

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Quick to build.
    Dev,
    /// Small, and with compressed copies.
    Release,
}

/// Builds the client of the checkout at `repository`, keeping cargo's work in `target`.
pub fn build(repository: &Path, target: &Path, profile: Profile) -> anyhow::Result<Files> {
    toolchain::ensure_wasm_target()?;
    let mut app = compile::client(repository, target, profile)?;
    app.extend(sources::static_files(repository)?);
    let mut files = site::assemble(repository, app)?;
    if profile == Profile::Release {
        compress::add_copies(&mut files)?;
    }
    Ok(files)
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

fn clear(folder: &Path) -> anyhow::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(())
}
