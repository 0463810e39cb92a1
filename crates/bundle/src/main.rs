//! `cargo client [--release]`: builds the client into `target/site`, without the server.

use std::path::Path;

use anyhow::bail;
use parlour_bundle::Profile;

fn main() -> anyhow::Result<()> {
    let profile = match std::env::args().nth(1).as_deref() {
        None => Profile::Dev,
        Some("--release") => Profile::Release,
        Some(_) => bail!("usage: cargo client [--release]"),
    };
    let repository = std::env::current_dir()?;
    if !repository.join("crates/web").is_dir() {
        bail!("run this from the top of the repository");
    }
    let files = parlour_bundle::build(&repository, &repository.join("target/client"), profile)?;
    parlour_bundle::write(&files, Path::new("target/site"))
}
