//! `parlour backup`.

use std::path::PathBuf;

use crate::data::DataFolder;
use crate::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(Args { file, data }: Args) -> anyhow::Result<()> {
    parlour_server::backup(&data.path()?, &file)?;
    print(&format!("Backed up to {}.\n", file.display()))
}
