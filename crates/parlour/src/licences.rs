//! `parlour licences`.

const CREDITS: &str = include_str!("../../../CREDITS.md");
/// Made by `cargo xtask licences`.
const CRATES: &str = include_str!("../../web/app/packs/licences/crates.txt");

pub fn run() -> anyhow::Result<()> {
    crate::output::print(&format!(
        "Parlour is free software, under the MIT or Apache-2.0 licence.\n\n{CREDITS}\n{CRATES}"
    ))
}
