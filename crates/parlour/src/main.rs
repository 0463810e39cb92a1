//! The `parlour` program: the command line and the embedded client.

mod client;
mod data;
mod input;
mod serve;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Four classic games, each with a coach that is provably right.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games and open them in a browser (the default).
    Serve(serve::Args),
    /// Run a game's solver.
    #[command(subcommand)]
    Solve(solve::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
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
