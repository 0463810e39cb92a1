//! `parlour backup` and `parlour restore`.

use std::path::PathBuf;

use crate::data::DataFolder;
use crate::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The backup
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn backup(Args { file, data }: Args) -> anyhow::Result<()> {
    parlour_server::backup(&data.path()?, &file)?;
    print(&format!("Backed up to {}.\n", file.display()))
}

pub fn restore(Args { file, data }: Args) -> anyhow::Result<()> {
    let kept = parlour_server::restore(&data.path()?, &file)?;
    print(&format!("Restored {}. Devices will upload what it lacks.\n", file.display()))?;
    kept.map_or(Ok(()), |kept| print(&format!("The former database is now {}.\n", kept.display())))
}
