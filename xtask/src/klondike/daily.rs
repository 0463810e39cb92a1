//! The daily bank and its proofs.
//!
//! Day n has deal 1,000,000 + n. Where that cannot be won, the number goes up by 10,000 until it
//! can. The choice rests on verdicts alone, so a faster solver makes the same bank.
//!
//! A proof is a winning line as far as auto-finish, without its draws. Each move is a card's
//! letter (`A` to `Z`, then `a` to `z`, in the order of `Card::all`), and then its column's number
//! unless it goes to a foundation.

use std::fmt::Write;
use std::fs;

use anyhow::Context;
use parlour_game::daily::BANK_DAYS;
use parlour_klondike::{DAILY_NUMBERS, Deal, Draw, Move, Position, Scoring, Solver};
use rayon::prelude::*;

pub fn run() -> anyhow::Result<()> {
    let days: Vec<(String, String)> =
        (1..=BANK_DAYS as u32).into_par_iter().map(day).collect::<Result<_, _>>()?;
    let (bank, proofs): (String, String) = days.into_iter().unzip();
    fs::write("crates/klondike/data/daily.txt", bank)?;
    fs::write("crates/klondike/data/daily-proofs.txt", proofs)?;
    println!("Proved {BANK_DAYS} daily deals winnable.");
    Ok(())
}

/// The day's line of the bank, and of the proofs.
fn day(day: u32) -> anyhow::Result<(String, String)> {
    let try_deal = |number| {
        let position = Position::new(&Deal::numbered(number, Draw::One, Scoring::Standard));
        let mut solver = Solver::new(&position, 1 << 30);
        solver.run(u64::MAX);
        Some((number, position, solver.winning_line()?))
    };
    let mut numbers = (DAILY_NUMBERS.start + day..DAILY_NUMBERS.end).step_by(10_000);
    let (number, position, line) = numbers.find_map(try_deal).context("no deal can be won")?;
    Ok((format!("{number}\n"), proof(position, &line)? + "\n"))
}

fn proof(mut position: Position, line: &[Move]) -> anyhow::Result<String> {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let mut proof = String::new();
    for &mv in line {
        if position.auto_finish().is_some() {
            break;
        }
        proof.extend(mv.card().map(|card| letters[card.index()]));
        if let Move::ToColumn(_, column) = mv {
            write!(proof, "{}", column.number())?;
        }
        position.apply(mv)?;
    }
    Ok(proof)
}
