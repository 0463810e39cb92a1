//! The scripts in `e2e`, which drive Chromium.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use anyhow::{Context, ensure};

use crate::release::Release;
use crate::shell::{output, run};

const OLDEST_NODE: u32 = 20;
const INSTALL_NODE: &str =
    "The browser tests need Node.js 20 or later, with npm. Install it from https://nodejs.org.";

/// Installs the scripts' packages, and says what else is missing.
pub fn prepare() -> anyhow::Result<()> {
    let version = output(Command::new("node").arg("--version")).context(INSTALL_NODE)?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|it| it.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), INSTALL_NODE);

    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("e2e/node_modules/.package-lock.json") < modified("e2e/package-lock.json") {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm).args(["ci", "--no-audit", "--no-fund"]).current_dir("e2e"))?;
    }
    run(Command::new("node").arg("e2e/support/check-chromium.js"))
}

pub fn lint() -> anyhow::Result<()> {
    run(Command::new("node").args(["e2e/node_modules/eslint/bin/eslint.js", "--max-warnings=0"]))?;
    let prettier = "e2e/node_modules/prettier/bin/prettier.cjs";
    run(Command::new("node").args([prettier, "--check", "crates/**/*.css"]))
}

pub fn test(release: &Release) -> anyhow::Result<()> {
    // Each file has a browser and a server of its own. Node alone would run one on two cores.
    let at_once = (thread::available_parallelism()?.get() / 2).max(2);
    let flags = ["--test", "--test-reporter=spec", &format!("--test-concurrency={at_once}")];
    run(node(release).args(flags).args(scripts("e2e/tests")?))
}

pub fn bench(names: &[String]) -> anyhow::Result<()> {
    prepare()?;
    let release = Release::build()?;
    let named = names.iter().map(|name| Path::new("e2e/bench").join(name).with_extension("js"));
    let chosen = if names.is_empty() { scripts("e2e/bench")? } else { named.collect() };
    chosen.iter().try_for_each(|script| run(node(&release).arg(script)))
}

fn node(release: &Release) -> Command {
    let mut node = Command::new("node");
    node.env("PARLOUR_BIN", &release.program).env("PARLOUR_SITE", &release.site);
    node
}

fn scripts(folder: &str) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<anyhow::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
