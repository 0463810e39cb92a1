//! The `--data` option.

use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder that holds the database [default: the platform's data directory]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || dirs::data_local_dir().map(|folder| folder.join("parlour"));
        self.data.clone().or_else(usual).context("there is no home folder; name one with --data")
    }
}
