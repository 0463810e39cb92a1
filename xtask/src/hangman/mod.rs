mod bench;
mod daily;
mod grade;

use std::fs;

use anyhow::Context;
use parlour_hangman::categories::{self, Category};

const CATEGORIES: &str = "crates/hangman/data/categories.txt";

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Fill the bank of dailies from the categories. The days that it already has stay.
    Daily,
    /// Grade the words of the categories.
    Grade,
    /// Time the solver on the reference answers and on the built-in lists.
    Bench(bench::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.task {
        Task::Daily => daily::run(&read_categories()?),
        Task::Grade => grade::run(&read_categories()?),
        Task::Bench(args) => bench::run(args),
    }
}

fn read_categories() -> anyhow::Result<Vec<Category>> {
    let text =
        fs::read_to_string(CATEGORIES).with_context(|| format!("cannot read {CATEGORIES}"))?;
    categories::parse(&text).with_context(|| format!("cannot read {CATEGORIES}"))
}
