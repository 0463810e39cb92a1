//! The bank of winnable deals. The coach finds each, as it does for a new game.

use std::fs;

use anyhow::Context;
use parlour_game::coach::{Files, Question};
use parlour_klondike::bank::{self, Section};
use parlour_klondike::coach::{AskDeal, KlondikeCoach};

const DEALS_A_SECTION: u32 = 100;

pub fn run() -> anyhow::Result<()> {
    let lines = bank::sections().zip((0..).step_by(DEALS_A_SECTION as usize));
    let lines = lines.map(|(section, first_seed)| line(section, first_seed));
    fs::write("crates/klondike/data/winnable.txt", lines.collect::<anyhow::Result<String>>()?)?;
    Ok(())
}

fn line(Section { draw, scoring, grade }: Section, first_seed: u32) -> anyhow::Result<String> {
    let mut numbers = Vec::new();
    for seed in first_seed..first_seed + DEALS_A_SECTION {
        let question = AskDeal { seed, draw, scoring, grade: Some(grade) };
        let deal = question.answer(&mut KlondikeCoach::default(), &Files::new(), usize::MAX)?;
        numbers.push(deal.and_then(|deal| deal.number).context("no deal was found")?.to_string());
    }
    Ok(numbers.join(" ") + "\n")
}
