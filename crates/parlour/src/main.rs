//! The `parlour` program: the command line and the embedded client.

mod input;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Four classic games, each with a coach that is provably right.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a game's solver.
    #[command(subcommand)]
    Solve(solve::Command),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour: {error:#}");
            ExitCode::FAILURE
        }
    }
}
