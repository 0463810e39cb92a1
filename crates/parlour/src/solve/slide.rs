use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use parlour_decode::decode_text;
use parlour_slide::solver::{Search, Tables};
use parlour_slide::{Board, BoardError, Move, Solution, read_boards};
use serde::Serialize;

use super::batch;
use super::options::{Options, seconds};
use crate::input::read_bytes;

/// For boards too big to expect a proof.
const DEFAULT_LIMIT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Time for each board [default: until proven shortest for 4×4 and up to 12 cells, else 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Cells in a row [default: as the rows are written, or else square]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=40))]
    width: Option<u8>,
    /// Boards of 6 to 81 cells, or - for standard input.
    ///
    /// A board is its cells row by row. A number is that tile's home cell, counted from 1, and 0
    /// is the gap. The missing number is the gap's home: `1 2 3 4 0 6 7 8 9` is solved. Part the
    /// rows with slashes, or give each a line.
    file: PathBuf,
}

#[derive(Serialize)]
struct Report<'a> {
    moves: &'a [Move],
    optimal: bool,
    seconds: f64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let boards = read(&args)?;
    let tables = Tables::default();
    let report = |&(line, board): &(usize, Board)| {
        let started = Instant::now();
        let solution = solve(board, &tables, args.time_limit);
        let seconds = started.elapsed().as_micros() as f64 / 1e6;
        if args.options.json {
            let report = Report { moves: &solution.moves, optimal: solution.proven, seconds };
            serde_json::to_string(&report).expect("a report is plain data")
        } else {
            describe(line, &board, &solution, seconds)
        }
    };
    batch::solve(&boards, args.options.start_threads()?, || report)
}

fn read(args: &Args) -> anyhow::Result<Vec<(usize, Board)>> {
    let (file, text) = (args.file.display(), decode_text(&read_bytes(&args.file)?));
    let boards = read_boards(&text, args.width.map(usize::from)).map_err(|error| {
        let cure = match error.cause {
            BoardError::NoShape(_) => ". Give --width N, or part the rows with slashes",
            BoardError::UnevenRows { .. } => ". Mend the row, or give --width N to ignore the rows",
            _ => "",
        };
        anyhow!("{file}, {error}{cure}")
    })?;
    ensure!(!boards.is_empty(), "{file} holds nothing to solve");
    Ok(boards)
}

fn solve(board: Board, tables: &Tables, limit: Option<Duration>) -> Solution {
    let started = Instant::now();
    let mut search = Search::new(board);
    let limit = limit.unwrap_or(if search.will_prove() { Duration::MAX } else { DEFAULT_LIMIT });
    search.run(tables, limit, || started.elapsed())
}

fn describe(line: usize, board: &Board, solution: &Solution, seconds: f64) -> String {
    let size = board.size();
    let tiles: Vec<String> = solution.moves.iter().map(|Move(tile)| tile.to_string()).collect();
    let length = match tiles.len() {
        0 => return format!("Line {line}: {size}, already solved"),
        1 => "1 move".to_owned(),
        moves => format!("{moves} moves"),
    };
    let standing = if solution.proven { "shortest possible" } else { "best known" };
    format!("Line {line}: {size}, {length} ({standing}), {seconds:.3} s\n  {}", tiles.join(" "))
}
