//! `parlour site`: the client as files, for a host that runs no programs.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail};
use parlour_game::Id;

use crate::{client, output};

/// Lists what the last run wrote, which is all that the next may replace or remove.
const MANIFEST: &str = ".parlour-site.json";
/// Has GitHub Pages publish the files as they are.
const NO_JEKYLL: (&str, &[u8]) = (".nojekyll", b"");

/// The hash of each file, by its path in the site.
type Manifest = BTreeMap<String, Id>;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write. An earlier site there is replaced, and other files are left alone.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    let is_copy = |path: &str| path.ends_with(".br") || path.ends_with(".gz");
    let mut files: Vec<_> = client::FILES.iter().copied().filter(|it| !is_copy(it.0)).collect();
    files.push(NO_JEKYLL);
    // The entry files go last, so that a folder being served never points at what is not there.
    files.sort_by_key(|(path, _)| !path.contains('/'));
    let new: Manifest =
        files.iter().map(|&(path, bytes)| (path.into(), Id::of_content(bytes))).collect();
    let old = read_manifest(&folder)?;

    for (path, hash) in &new {
        let found = hash_of(&folder.join(path))?;
        if found.is_some_and(|found| found != *hash && Some(&found) != old.get(path)) {
            bail!(
                "{} was not written by `parlour site`, or has been edited since. \
                 Move it away, or choose another folder; nothing was written",
                folder.join(path).display()
            );
        }
    }
    for (path, bytes) in &files {
        write(&folder.join(path), bytes)?;
    }
    for (path, hash) in old.iter().filter(|(path, _)| !new.contains_key(*path)) {
        remove_unedited(&folder, Path::new(path), *hash)?;
    }
    write(&folder.join(MANIFEST), &serde_json::to_vec_pretty(&new)?)?;
    output::print(&format!("Wrote the site to {}. Any file host can serve it.\n", folder.display()))
}

fn read_manifest(folder: &Path) -> anyhow::Result<Manifest> {
    let path = folder.join(MANIFEST);
    let Some(json) = read(&path)? else { return Ok(Manifest::new()) };
    let mut manifest: Manifest =
        serde_json::from_slice(&json).with_context(|| format!("{} is damaged", path.display()))?;
    let is_inside = |part: Component| matches!(part, Component::Normal(_));
    manifest.retain(|path, _| Path::new(path).components().all(is_inside));
    Ok(manifest)
}

/// Also removes the folders that this leaves empty.
fn remove_unedited(folder: &Path, path: &Path, hash: Id) -> anyhow::Result<()> {
    let file = folder.join(path);
    if hash_of(&file)? != Some(hash) {
        return Ok(());
    }
    fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
    for parent in file.ancestors().skip(1).take(path.components().count() - 1) {
        // It fails on a folder that still holds something, and that is where to stop.
        if fs::remove_dir(parent).is_err() {
            break;
        }
    }
    Ok(())
}

fn hash_of(path: &Path) -> anyhow::Result<Option<Id>> {
    Ok(read(path)?.as_deref().map(Id::of_content))
}

fn read(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
