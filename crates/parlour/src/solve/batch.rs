//! Solving many puzzles on all threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::ProgressBar;

use super::options::print_line;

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
