//! Telling which form a file of deals has.

use std::path::Path;

use anyhow::{anyhow, ensure};
use parlour_decode::decode_text;

use super::text::Deals;
use super::{deal_a_line, pile_a_line, solvitaire};
use crate::input::read_bytes;

/// Every deal in the file, or the first error.
pub fn read(path: &Path) -> anyhow::Result<Deals> {
    let text = decode_text(&read_bytes(path)?).replace("\r\n", "\n").replace('\r', "\n");
    let deals = if solvitaire::is_json(&text) {
        solvitaire::read_json(&text)
    } else if solvitaire::is_table(&text) {
        solvitaire::read_tables(&text)
    } else if pile_a_line::fits(&text) {
        pile_a_line::read(&text)
    } else {
        deal_a_line::read(&text)
    };
    let deals = deals.map_err(|error| anyhow!("{}, {error:#}", path.display()))?;
    ensure!(!deals.is_empty(), "{} holds nothing to solve", path.display());
    Ok(deals)
}
