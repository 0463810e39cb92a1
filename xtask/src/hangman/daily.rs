//! The bank of dailies: every word once, then every word again in another order.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Context;
use parlour_game::Rng;
use parlour_game::daily::BANK_DAYS;
use parlour_hangman::categories::Category;
use parlour_words::Entry;

const BANK: &str = "crates/hangman/data/daily.txt";
const SEED: u64 = 2026;
/// A word stays away for at least this long, also where one round meets the next.
const REST_DAYS: usize = 365;

pub fn run(categories: &[Category]) -> anyhow::Result<()> {
    let released = fs::read_to_string(BANK).with_context(|| format!("cannot read {BANK}"))?;
    let mut bank: Vec<String> = released.lines().map(str::to_owned).collect();
    let kept = bank.len();
    let lines: Vec<String> = categories.iter().flat_map(|c| c.entries(None)).map(line).collect();
    let mut rng = Rng::new(SEED);
    let mut round = Vec::new();
    while bank.len() < BANK_DAYS {
        if round.is_empty() {
            round.clone_from(&lines);
            rng.shuffle(&mut round);
        }
        let next = next_in_round(&round, &bank).context("there are too few words")?;
        bank.push(round.remove(next));
    }
    fs::write(BANK, bank.join("\n") + "\n").with_context(|| format!("cannot write {BANK}"))?;
    println!("{BANK}: kept {kept} days and added {}", bank.len() - kept);
    Ok(())
}

/// The first word that has rested, from another category than yesterday's if possible.
fn next_in_round(round: &[String], bank: &[String]) -> Option<usize> {
    let recent: BTreeSet<&String> = bank.iter().rev().take(REST_DAYS).collect();
    let yesterday = bank.last().and_then(|line| category(line));
    let rested = (0..round.len()).filter(|&index| !recent.contains(&round[index]));
    rested.min_by_key(|&index| category(&round[index]) == yesterday)
}

fn line(entry: &Entry) -> String {
    let [category, clue] = [&entry.category, &entry.clue].map(|text| text.as_deref().unwrap_or(""));
    format!("{}\t{category}\t{clue}", entry.word)
}

fn category(line: &str) -> Option<&str> {
    line.split('\t').nth(1)
}
