//! `cargo xtask test`: the quickest checks first.

use std::{panic, thread};

use anyhow::Context;

use crate::browser;
use crate::release::Release;
use crate::shell::{self, cargo};

/// A folder with an `index.html`, for builds that only need something to embed.
const PLACEHOLDER_SITE: &str = "crates/web/app/site";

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

    for lint in [
        "clippy --workspace --all-targets -- -D warnings",
        // The crates that have code for WebAssembly alone.
        "clippy --target wasm32-unknown-unknown -p parlour-worker -p parlour-text -- -D warnings",
    ] {
        shell::run(cargo(lint).env("PARLOUR_WEB_DIST", PLACEHOLDER_SITE))?;
    }

    // The Rust tests have the core that the release build leaves idle while it links.
    let release = thread::scope(|scope| {
        let release = scope.spawn(Release::build);
        shell::run(cargo("test --workspace --quiet").env("PARLOUR_WEB_DIST", PLACEHOLDER_SITE))?;
        release.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })?;
    if !args.no_browser {
        browser::test(&release)?;
    }
    Ok(())
}
