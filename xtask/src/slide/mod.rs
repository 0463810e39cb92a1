mod daily;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Make the bank of daily puzzles.
    Daily,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.task {
        Task::Daily => daily::write_bank(),
    }
}
