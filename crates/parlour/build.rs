//! Builds the browser client and lists its files for `src/client.rs` to embed.

use std::env;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use parlour_bundle::{Files, Profile};

/// Names a folder that holds a client built earlier, for packagers and quick checks.
const PREBUILT: &str = "PARLOUR_WEB_DIST";

fn main() {
    if let Err(error) = embed_client() {
        println!("cargo::error={error:#}");
        // Only for a script that fails does cargo also show what the nested build said.
        std::process::exit(1);
    }
}

fn embed_client() -> anyhow::Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let repository = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let files = match env::var_os(PREBUILT) {
        Some(folder) => prebuilt(&repository.join(folder))?,
        None => build(&repository, &out)?,
    };

    let site = out.join("site");
    parlour_bundle::write(&files, &site)?;
    let mut list = String::new();
    for name in files.keys() {
        writeln!(list, "({name:?}, include_bytes!({:?})),", site.join(name))?;
    }
    Ok(fs::write(out.join("files.rs"), format!("&[\n{list}]"))?)
}

fn prebuilt(folder: &Path) -> anyhow::Result<Files> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let files = parlour_bundle::read_tree(folder)?;
    ensure!(files.contains_key("index.html"), "{PREBUILT}: {} has no index.html", folder.display());
    Ok(files)
}

fn build(repository: &Path, out: &Path) -> anyhow::Result<Files> {
    for source in parlour_bundle::sources(repository)? {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    // `PROFILE` says only which built-in profile this one inherits; the folder has its name.
    let is_dist = out.ancestors().nth(3).is_some_and(|folder| folder.ends_with("dist"));
    let profile = match env::var("PROFILE")?.as_str() {
        "release" if is_dist => Profile::Dist,
        "release" => Profile::Release,
        _ => Profile::Dev,
    };
    // The outer cargo has locked its own folder. This one, beside it, outlives `OUT_DIR`.
    let target = out.ancestors().nth(4).context("OUT_DIR lies in no target folder")?;
    parlour_bundle::build(repository, &target.join("client"), profile)
}
