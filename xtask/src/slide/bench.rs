use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use parlour_game::Rng;
use parlour_slide::solver::Tables;
use parlour_slide::{Board, Cell, GapHome, Shuffle, Size};

#[derive(clap::Args)]
pub struct Args {
    /// The folder with slide-korf100.tsv and slide-korf-felner50.tsv.
    reference: PathBuf,
    /// Only boards with this many cells along a side.
    #[arg(long, value_delimiter = ',', default_values_t = [4, 5, 6, 7, 8, 9])]
    sides: Vec<u8>,
    /// Random boards of each size from 5×5 up.
    #[arg(long, default_value_t = 10)]
    boards: usize,
}

/// A board, and the length of its shortest solution where that is published.
type Case = (Board, Option<u32>);

pub fn run(args: &Args) -> anyhow::Result<()> {
    for &side in &args.sides {
        let size = super::square(side)?;
        let mut rng = Rng::new(side.into());
        let limit = match side {
            ..=4 => Duration::MAX,
            5 => Duration::from_secs(1),
            _ => Duration::from_secs(2),
        };
        match side {
            4 => measure("Korf's 100", &read(&args.reference.join("slide-korf100.tsv"))?, limit)?,
            5 => {
                let cases = read(&args.reference.join("slide-korf-felner50.tsv"))?;
                measure("Korf and Felner's 50", &cases, limit)?;
            }
            _ => {}
        }
        if size <= Size::FOUR {
            for (kind, home) in [("corner", 0), ("edge", 1), ("inner", side + 1)] {
                let solved = Board::solved(size, Cell(home));
                let cases: Vec<_> =
                    (0..500).map(|_| (Shuffle::Full.of(&solved, &mut rng), None)).collect();
                measure(&format!("{size}, {kind} gap"), &cases, limit)?;
            }
        } else {
            let case = |_| (Shuffle::Full.board(size, GapHome::Random, &mut rng), None);
            measure(
                &format!("{size}, any gap"),
                &(0..args.boards).map(case).collect::<Vec<_>>(),
                limit,
            )?;
        }
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<Vec<Case>> {
    let case = |line: &str| {
        let (board, shortest) = line.split_once('\t').context("a line has no optimum")?;
        Ok((board.parse()?, Some(shortest.trim().parse()?)))
    };
    let read = || std::fs::read_to_string(path)?.lines().skip(1).map(case).collect();
    let cases: anyhow::Result<Vec<Case>> = read();
    cases.with_context(|| format!("cannot read {}", path.display()))
}

/// Starts with no tables, so that building them is counted.
fn measure(name: &str, cases: &[Case], limit: Duration) -> anyhow::Result<()> {
    let (started, tables) = (Instant::now(), Tables::default());
    let (mut moves, mut proven, mut slowest) = (0, 0, Duration::ZERO);
    for &(board, shortest) in cases {
        let began = Instant::now();
        let par = super::solve(board, &tables, limit)?.length();
        ensure!(
            !par.proven || shortest.is_none_or(|n| n == par.moves),
            "a false proof for {board}"
        );
        moves += par.moves;
        proven += usize::from(par.proven);
        slowest = slowest.max(began.elapsed());
    }
    let (basis, total): (_, u32) = match cases.iter().map(|&(_, shortest)| shortest).sum() {
        Some(total) => ("optimal", total),
        None => ("Manhattan", cases.iter().map(|(board, _)| board.manhattan()).sum()),
    };
    println!(
        "{name}: {moves} moves, {:.3} × {basis}; {proven} of {} proven; {:.2?}, slowest {slowest:.2?}",
        f64::from(moves) / f64::from(total),
        cases.len(),
        started.elapsed(),
    );
    Ok(())
}
