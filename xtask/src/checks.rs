//! `cargo xtask test`: the quickest checks first.

use anyhow::Context;

use crate::browser;
use crate::release::Release;
use crate::shell::{self, cargo};

#[derive(clap::Args)]
pub struct Args {
    /// Leave out the browser tests and the checks of JavaScript and CSS, which need Node and Chromium.
    #[arg(long)]
    no_browser: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        shell::output(cargo(tool).arg("--version")).with_context(|| {
            format!("{component} is missing. Run: rustup component add {component}")
        })?;
    }
    shell::run(&mut cargo("fmt --all --check"))?;
    if !args.no_browser {
        browser::prepare()?;
        browser::lint()?;
    }

    // The browser tests play what ships, and the other builds embed it instead of making their own.
    let release = Release::build()?;
    for check in [
        "clippy --workspace --all-targets -- -D warnings",
        "clippy --target wasm32-unknown-unknown -p parlour-worker -- -D warnings",
        "test --workspace",
    ] {
        shell::run(cargo(check).env("PARLOUR_WEB_DIST", &release.site))?;
    }
    if !args.no_browser {
        browser::test(&release)?;
    }
    Ok(())
}
