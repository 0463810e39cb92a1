//! The server's benchmark: the real program, under load from this machine over loopback.

mod client;
mod games;
mod load;
mod process;
mod scale;

use std::path::PathBuf;
use std::time::Duration;

use self::games::Games;
use self::process::Server;
use crate::release::Release;

#[derive(clap::Subcommand)]
enum Task {
    /// Measure stored games a second, a burst of logins, the cost of a sync and a long list.
    Bench(Bench),
}

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Args)]
struct Bench {
    /// The program to measure [default: a release build, made first]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Each has its own account and connection
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=250))]
    clients: u16,
    /// How long the clients store games
    #[arg(long, default_value_t = 10)]
    seconds: u64,
}

pub fn run(Args { task: Task::Bench(bench) }: Args) -> anyhow::Result<()> {
    let program = match bench.program {
        Some(program) => program,
        None => Release::build()?.program,
    };
    let server = Server::start(&program)?;
    let games = Games::new()?;
    let mut clients = load::register(&server, bench.clients)?;
    load::store_games(&server, &mut clients, &games, Duration::from_secs(bench.seconds))?;
    load::burst_of_logins(&server, &mut clients, &games)?;
    println!("Peak memory so far: {}", server.peak_memory());
    scale::sync_cost(&server, &games)?;
    scale::long_list(&server)?;
    println!("Peak memory in all: {}", server.peak_memory());
    Ok(())
}
