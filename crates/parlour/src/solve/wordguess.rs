use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;
use parlour_wordguess::solver::{Problem, Strategy};
use parlour_words::{Alphabet, Word};
use serde::Serialize;

use super::options::{Options, print_line};
use crate::words::read_words;

const TRIES: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The words that can be hidden.
    #[arg(long, value_name = "FILE")]
    answers: PathBuf,
    /// The words that may be guessed besides the answers.
    #[arg(long, value_name = "FILE")]
    guesses: PathBuf,
    /// The first guess.
    #[arg(long, value_name = "WORD")]
    opener: String,
    /// Each guess must keep the green letters in place and use the yellow ones.
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    options: Options,
}

/// With no strategy that always wins, `total` is null and there are no lines.
#[derive(Serialize)]
struct Report {
    total: Option<usize>,
    proven: bool,
    solvable: bool,
    seconds: f64,
    lines: BTreeMap<Word, Vec<Word>>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let started = Instant::now();
    let answers = read_words(&args.answers)?;
    // Standard input can be read only once.
    let guesses =
        if args.guesses == args.answers { Vec::new() } else { read_words(&args.guesses)? };
    let opener = Word::in_language(&args.opener, Alphabet::detect(&answers).language())
        .with_context(|| format!("the opener {:?} is not a legal guess", args.opener))?;
    args.options.start_threads()?;

    let problem = Problem {
        answers: &answers,
        guesses: &guesses,
        opener: &opener,
        tries: TRIES,
        hard: args.hard,
    };
    let progress = ProgressBar::new(answers.len() as u64);
    let strategy = problem.solve(&|settled| progress.inc(settled as u64));
    progress.finish_and_clear();
    let (strategy, seconds) = (strategy?, started.elapsed().as_secs_f64());

    if args.options.json {
        let total = strategy.as_ref().map(Strategy::total);
        let lines = strategy.map(|strategy| strategy.lines).unwrap_or_default();
        let report = Report { total, proven: true, solvable: total.is_some(), seconds, lines };
        return print_line(&serde_json::to_string(&report)?);
    }
    let mode = if args.hard { " in hard mode" } else { "" };
    let Some(strategy) = strategy else {
        return print_line(&format!(
            "No strategy that opens with {opener} finds every answer within {TRIES} guesses{mode} (proven in {seconds:.2} s)."
        ));
    };
    for line in strategy.lines.values() {
        print_line(&line.iter().map(Word::as_str).collect::<Vec<_>>().join(" "))?;
    }
    let (total, count) = (strategy.total(), strategy.lines.len());
    print_line(&format!(
        "\nOpening with {opener}{mode}, the least total is {total} guesses for {count} answers, {:.4} each (proven in {seconds:.2} s).",
        total as f64 / count as f64
    ))?;
    print_line(&spread(&strategy))
}

/// How many answers take each number of guesses.
fn spread(strategy: &Strategy) -> String {
    let found_in = |guesses| strategy.lines.values().filter(|line| line.len() == guesses).count();
    let counts: Vec<String> =
        (1..=TRIES).map(|guesses| format!("{guesses}: {}", found_in(guesses))).collect();
    format!("Answers found in {}.", counts.join(", "))
}
