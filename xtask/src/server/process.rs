use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use parlour_protocol::api::AccountRow;

const MEMORY_CAP_KB: u32 = 512 << 10;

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
        let (process, address) = launch(program, &data)?;
        Ok(Self { process, program: program.into(), data, address })
    }

    pub fn kill(&mut self) -> anyhow::Result<()> {
        self.process.kill()?;
        self.process.wait()?;
        Ok(())
    }

    /// After a kill, on the same database and at another address.
    pub fn restart(&mut self) -> anyhow::Result<()> {
        (self.process, self.address) = launch(&self.program, &self.data)?;
        Ok(())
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

fn launch(program: &Path, data: &Path) -> anyhow::Result<(Child, String)> {
    let mut process = capped(program)
        .args(["serve", "--host", "127.0.0.1", "--port", "0", "--no-open", "--data"])
        .arg(data)
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {}", program.display()))?;
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().context("no pipe")?).read_line(&mut greeting)?;
    let (_, address) = greeting.trim().split_once("http://").context("it did not start")?;
    Ok((process, address.into()))
}

/// On Linux, the program aborts if it asks for more memory than the cap.
fn capped(program: &Path) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -d {MEMORY_CAP_KB} && exec \"$@\""), "sh"]).arg(program);
    shell
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
        fs::remove_dir_all(&self.data).ok();
    }
}
