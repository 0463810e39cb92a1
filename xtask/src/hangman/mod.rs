mod daily;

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
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.task {
        Task::Daily => daily::run(&read_categories()?),
    }
}

fn read_categories() -> anyhow::Result<Vec<Category>> {
    let text =
        fs::read_to_string(CATEGORIES).with_context(|| format!("cannot read {CATEGORIES}"))?;
    categories::parse(&text).with_context(|| format!("cannot read {CATEGORIES}"))
}
