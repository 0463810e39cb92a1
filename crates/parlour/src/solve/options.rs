//! Flags and output that all solvers share.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;

#[derive(clap::Args)]
pub struct Options {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print JSON, one object a line.
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// Sizes rayon's global pool, and returns the number of threads in it.
    pub fn start_threads(&self) -> anyhow::Result<usize> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build_global().context("cannot start the threads")?;
        Ok(rayon::current_num_threads())
    }
}

/// Parses `--time-limit`.
pub fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.context("expected a number of seconds, such as 60 or 0.5")
}

/// Prints a line. A reader that has seen enough, such as `head`, ends the program quietly.
pub fn print_line(line: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout().lock(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.context("cannot write the result"),
    }
}
