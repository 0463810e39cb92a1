use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

pub fn parlour(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(args).arg("--data").arg(data).stdin(Stdio::null());
    command
}

/// The one line that a command prints as it fails with status 1.
pub fn failure(command: &mut Command) -> String {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), message.lines().count()), (Some(1), 1), "{message}");
    message
}

/// A server process, killed when dropped.
pub struct Running {
    pub process: Child,
    pub url: String,
}

impl Running {
    pub fn start(data: &Path) -> Self {
        Self::spawn(&mut parlour(data, &["serve", "--port", "0", "--no-open"]))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.trim().strip_prefix("Parlour is at ").expect("an address").to_owned();
        Self { process, url }
    }

    pub fn status_of(&self, path: &str) -> u16 {
        let agent = ureq::config::Config::builder().proxy(None).build().new_agent();
        agent.get(format!("{}{path}", self.url)).call().unwrap().status().as_u16()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
