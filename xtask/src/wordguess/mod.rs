mod daily;

use parlour_game::Day;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Fill the bank of daily words. A day that has its word keeps it.
    Daily {
        /// Replace words that have left the answers, from this day on: at least a month ahead.
        #[arg(long, value_name = "YYYY-MM-DD")]
        replace_from: Option<Day>,
    },
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.task {
        Task::Daily { replace_from } => daily::run(replace_from),
    }
}
