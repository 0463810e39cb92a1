//! Timing the solver.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use parlour_klondike::{Deal, Position, Solver, Verdict};

use crate::timings::Timings;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY: usize = 2_000_000_000;

pub struct Solved {
    pub verdict: Verdict,
    pub time: Duration,
    pub states: u64,
}

/// Solves a deal as one of `threads` threads, and replays any winning line through the rules.
pub fn solve(deal: &Deal, threads: usize) -> anyhow::Result<Solved> {
    let started = Instant::now();
    let mut position = Position::new(deal);
    let mut solver = Solver::new(&position, MEMORY / threads);
    let mut verdict = Verdict::Unknown;
    while verdict == Verdict::Unknown && started.elapsed() < TIME_LIMIT {
        verdict = solver.run(2000);
    }
    let line = solver.winning_line();
    let time = started.elapsed();
    for mv in line.unwrap_or_default() {
        position.apply(mv).with_context(|| format!("{mv} is refused in {}", deal.cards))?;
    }
    ensure!(position.is_won() == (verdict == Verdict::Winnable), "no win in {}", deal.cards);
    Ok(Solved { verdict, time, states: solver.states() })
}

pub fn report(title: &str, results: &[Solved]) {
    let [winnable, unwinnable, unknown] =
        [Verdict::Winnable, Verdict::Unwinnable, Verdict::Unknown]
            .map(|verdict| results.iter().filter(|solved| solved.verdict == verdict).count());
    let states: u64 = results.iter().map(|solved| solved.states).sum();
    println!("{title}: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown");
    let times: Timings = results.iter().map(|solved| solved.time).collect();
    println!("  total {:.2?}, {times}; {states} states", times.0.iter().sum::<Duration>());
}
