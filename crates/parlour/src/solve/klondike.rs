//! `parlour solve klondike`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_game::coach::{Coach, Files, Progress};
use parlour_klondike::coach::{Answer, GameSoFar, KlondikeCoach, Question};
use parlour_klondike::{BadDeck, Card, Deal, Deck, Draw, Move, Position, Scoring, Solver, Verdict};
use serde::Serialize;

use super::batch;
use super::options::{Options, seconds};

/// What the tables of all threads may take together.
const MEMORY: usize = 2_000_000_000;
/// How many states are searched between looks at the clock.
const SLICE: u64 = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// How many cards a draw turns.
    #[arg(long, value_name = "CARDS", value_parser = draw_parser())]
    draw: Draw,
    /// Allow one pass through the stock with draw one, and three with draw three.
    #[arg(long)]
    vegas: bool,
    /// Shorten each winning line for a person to follow, at about 0.05 s a deal.
    #[arg(long)]
    tidy: bool,
    /// Give a deal up as unknown after this long.
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    options: Options,
    /// One deal a line, as 52 cards such as `7H`: the columns from the left, each from its bottom
    /// card up, then the stock in the order drawn. `-` is standard input.
    file: PathBuf,
}

#[derive(Serialize)]
struct Solution {
    verdict: Verdict,
    /// Empty unless the deal is winnable.
    moves: Vec<Move>,
    seconds: f64,
    states: u64,
    line: usize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let decks = batch::read(&args.file, looks_like_a_deal, read_deck)?;
    let threads = args.options.start_threads()?.min(decks.len());
    batch::solve(&decks, threads, || {
        |(line, deck): &(usize, Deck)| {
            let solution = solve(*line, deck, &args, MEMORY / threads);
            if args.options.json {
                serde_json::to_string(&solution).expect("a solution is plain data")
            } else {
                solution.in_words()
            }
        }
    })
}

fn draw_parser() -> impl TypedValueParser<Value = Draw> {
    PossibleValuesParser::new(["1", "3"])
        .map(|cards| if cards == "1" { Draw::One } else { Draw::Three })
}

/// A title or a header does not name several cards, or start with one.
fn looks_like_a_deal(line: &str) -> bool {
    let mut words = line
        .split(|sign: char| sign.is_ascii_punctuation() || sign.is_whitespace())
        .filter(|word| !word.is_empty());
    let cards = words.clone().filter_map(Card::parse).count();
    // Cards with nothing between them make one word, longer than any in a title.
    cards >= 4 || (cards > 0 && cards == words.clone().count()) || words.any(|word| word.len() > 40)
}

/// A spreadsheet may save further columns after a comma or a semicolon, where a tab would be.
fn read_deck(line: &str) -> Result<Deck, BadDeck> {
    let first_cell =
        line.split([',', ';', '|']).find(|cell| !cell.trim().is_empty()).unwrap_or(line);
    let holds_the_deal = first_cell.split_whitespace().count() > 26 || first_cell.len() > 100;
    if holds_the_deal {
        first_cell.parse().or_else(|error| line.parse().or(Err(error)))
    } else {
        line.parse()
    }
}

fn solve(line: usize, deck: &Deck, args: &Args, memory: usize) -> Solution {
    let started = Instant::now();
    let scoring = if args.vegas { Scoring::Vegas } else { Scoring::None };
    let deal = Deal::new(deck.clone(), args.draw, scoring);
    let has_time = || started.elapsed() < args.time_limit;
    let mut solver = Solver::new(&Position::new(&deal), memory);
    let mut verdict = Verdict::Unknown;
    while verdict == Verdict::Unknown && has_time() {
        verdict = solver.run(SLICE);
    }
    let tidy = || tidy_line(deal, has_time);
    let moves = (args.tidy && verdict == Verdict::Winnable).then(tidy).flatten();
    Solution {
        verdict,
        moves: moves.or_else(|| solver.winning_line()).unwrap_or_default(),
        seconds: started.elapsed().as_micros() as f64 / 1e6,
        states: solver.states(),
        line,
    }
}

/// The line that "Show me" would play, if there is time to find it.
fn tidy_line(deal: Deal, has_time: impl Fn() -> bool) -> Option<Vec<Move>> {
    let mut coach = KlondikeCoach::default();
    let question = Question::ShowMe(GameSoFar { deal, moves: Vec::new() });
    let mut search = coach.begin(question, &Files::new()).ok()?;
    while has_time() {
        if let Progress::Done(Answer::ShowMe { moves, .. }) = coach.resume(&mut search) {
            return Some(moves);
        }
    }
    None
}

impl Solution {
    fn in_words(&self) -> String {
        let Self { line, seconds, moves, .. } = self;
        match self.verdict {
            Verdict::Unwinnable => format!("Line {line}: unwinnable ({seconds:.3} s)"),
            Verdict::Unknown => format!("Line {line}: unknown, as time ran out ({seconds:.3} s)"),
            Verdict::Winnable => {
                let write = |run: &[Move]| match run {
                    [mv] => mv.to_string(),
                    draws => format!("draw×{}", draws.len()),
                };
                let runs: Vec<String> = moves.chunk_by(Move::eq).map(write).collect();
                let count = moves.len();
                format!(
                    "Line {line}: winnable in {count} moves ({seconds:.3} s): {}",
                    runs.join(" ")
                )
            }
        }
    }
}
