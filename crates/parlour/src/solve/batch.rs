//! Solving a file of puzzles, one a line, on all threads.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{bail, ensure};
use indicatif::ProgressBar;
use parlour_decode::decode_text;

use super::options::print_line;
use crate::input::read_bytes;

/// Every puzzle in the file with its line number, or the first line's error.
///
/// Blank lines and anything after a tab are ignored. So are titles and headers above the first
/// puzzle: `is_puzzle` tells them from a malformed puzzle, which is an error.
pub fn read<Puzzle, Error: Display>(
    path: &Path,
    is_puzzle: impl Fn(&str) -> bool,
    parse: impl Fn(&str) -> Result<Puzzle, Error>,
) -> anyhow::Result<Vec<(usize, Puzzle)>> {
    let text = decode_text(&read_bytes(path)?).replace("\r\n", "\n");
    let mut puzzles = Vec::new();
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let cell = line.trim_start().split('\t').next().unwrap_or_default();
        let is_blank = !cell.chars().any(char::is_alphanumeric);
        if is_blank || (puzzles.is_empty() && !is_puzzle(cell)) {
            continue;
        }
        match parse(cell) {
            Ok(puzzle) => puzzles.push((number, puzzle)),
            Err(error) => bail!("{}, line {number}: {error}", path.display()),
        }
    }
    ensure!(!puzzles.is_empty(), "{} holds nothing to solve", path.display());
    Ok(puzzles)
}

/// Prints what a solver makes of each puzzle, in input order and as soon as it can.
///
/// Each thread calls `new_solver` once, so a solver can keep its tables from puzzle to puzzle.
pub fn solve<Puzzle: Sync, Solver: FnMut(&Puzzle) -> String>(
    puzzles: &[Puzzle],
    threads: usize,
    new_solver: impl Fn() -> Solver + Sync,
) -> anyhow::Result<()> {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads.min(puzzles.len()) {
            let (sender, next, new_solver) = (sender.clone(), &next, &new_solver);
            scope.spawn(move || {
                let mut solver = new_solver();
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(puzzle) = puzzles.get(index) else { break };
                    if sender.send((index, solver(puzzle))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        print_in_order(results, puzzles.len())
    })
}

fn print_in_order(results: mpsc::Receiver<(usize, String)>, count: usize) -> anyhow::Result<()> {
    // indicatif draws on stderr, and only at a terminal.
    let progress = ProgressBar::new(count as u64);
    let mut waiting = BTreeMap::new();
    let mut printed = 0;
    for (index, line) in results {
        progress.inc(1);
        waiting.insert(index, line);
        while let Some(line) = waiting.remove(&printed) {
            progress.suspend(|| print_line(&line))?;
            printed += 1;
        }
    }
    progress.finish_and_clear();
    Ok(())
}
