//! Asking before a command destroys something.

use std::io::{self, IsTerminal};

use anyhow::ensure;

#[derive(clap::Args)]
pub struct Consent {
    /// Do not ask first; needed where there is no terminal
    #[arg(long, short)]
    yes: bool,
}

impl Consent {
    /// Fails unless the user agrees to `deed`, such as "delete Ann". Whatever is piped in was
    /// not written as an answer to this question, so it counts for nothing.
    pub fn require(&self, deed: &str) -> anyhow::Result<()> {
        if self.yes {
            return Ok(());
        }
        let deed = deed.replace(char::is_control, " ");
        ensure!(io::stdin().is_terminal(), "there is no terminal to ask at; add --yes to {deed}");
        eprint!("Really {deed}? [y/N] ");
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        ensure!(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"), "cancelled");
        Ok(())
    }
}
