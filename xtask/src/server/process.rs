use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use parlour_protocol::api::AccountRow;

/// A server with an empty database. Both go when it is dropped.
pub struct Server {
    process: Child,
    program: PathBuf,
    data: PathBuf,
    pub address: String,
}

impl Server {
    pub fn start(program: &Path) -> anyhow::Result<Self> {
        // Not the temporary folder, which may be in memory, where a durable write costs nothing.
        let data = PathBuf::from(format!("target/bench-server-{}", std::process::id()));
        let mut process = Command::new(program)
            .args(["serve", "--host", "127.0.0.1", "--port", "0", "--no-open", "--data"])
            .arg(&data)
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().context("no pipe")?).read_line(&mut greeting)?;
        let (_, address) = greeting.trim().split_once("http://").context("it did not start")?;
        Ok(Self { process, program: program.into(), data, address: address.into() })
    }

    /// As another process finds them in the database.
    pub fn stored_games(&self) -> anyhow::Result<u64> {
        let mut list = Command::new(&self.program);
        let output = list.args(["user", "list", "--json", "--data"]).arg(&self.data).output()?;
        let accounts: Vec<AccountRow> = serde_json::from_slice(&output.stdout)?;
        Ok(accounts.iter().map(|account| account.games).sum())
    }

    pub fn peak_memory(&self) -> String {
        let read = || {
            let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        read().map_or("not known on this system".into(), |kb| format!("{} MB", kb >> 10))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
        fs::remove_dir_all(&self.data).ok();
    }
}
