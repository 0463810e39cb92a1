use std::path::PathBuf;
use std::time::{Duration, Instant};

use parlour_slide::solver::{Search, Solution, Tables};
use parlour_slide::{Board, Move};
use serde::Serialize;

use super::batch;
use super::options::{Options, seconds};

/// For boards too big to expect a proof.
const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
const LONGEST_ROW: usize = 9;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Time for each board [default: until proven shortest up to 4×4, and 2 beyond]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// One board a line, 3×3 to 9×9, or - for standard input.
    ///
    /// A board is its cells row by row. A number is that tile's home cell, counted from 1, and 0
    /// is the gap. The missing number is the gap's home: `1 2 3 4 0 6 7 8 9` is solved.
    file: PathBuf,
}

#[derive(Serialize)]
struct Report<'a> {
    moves: &'a [Move],
    optimal: bool,
    seconds: f64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let boards =
        batch::read(&args.file, looks_like_board, |line| first_column(line).parse::<Board>())?;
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

/// A title may hold a few numbers or a date, but a board, even a mistyped one, is mostly numbers.
fn looks_like_board(text: &str) -> bool {
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        words(text).partition(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let is_date = numbers.iter().any(|number| number.len() == 4);
    let is_list = others.is_empty() && !is_date;
    !text.starts_with('#') && (is_list || numbers.len() >= 7 + others.len())
}

/// A spreadsheet may save the board beside other columns, with commas or semicolons for tabs.
fn first_column(line: &str) -> &str {
    let first = match line.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => line.split([',', ';']).next(),
    };
    first.filter(|first| !is_fragment(first)).unwrap_or(line)
}

/// The same marks may part the numbers or the rows of one board.
fn is_fragment(text: &str) -> bool {
    words(text).count() <= LONGEST_ROW && text.parse::<Board>().is_err()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn solve(board: Board, tables: &Tables, limit: Option<Duration>) -> Solution {
    let started = Instant::now();
    let mut search = Search::new(board);
    let limit = limit.unwrap_or(if search.will_prove() { Duration::MAX } else { DEFAULT_LIMIT });
    search.run(tables, limit, || started.elapsed())
}

fn describe(line: usize, board: &Board, solution: &Solution, seconds: f64) -> String {
    let (size, par) = (board.size(), solution.par());
    let tiles: Vec<String> = solution.moves.iter().map(|Move(tile)| tile.to_string()).collect();
    let length = match par.moves {
        0 => return format!("Line {line}: {size}, already solved"),
        1 => "1 move".to_owned(),
        moves => format!("{moves} moves"),
    };
    format!(
        "Line {line}: {size}, {length} ({}), {seconds:.3} s\n  {}",
        par.label(),
        tiles.join(" ")
    )
}
