use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use parlour_game::{Id, Origin, Play, Start};
use parlour_hangman::{Deal, Hangman};
use parlour_words::Word;
use serde_json::{Value, json};

pub const PASSWORD: &str = "a parlour password";
pub const SERVE: [&str; 4] = ["serve", "--port", "0", "--no-open"];

pub fn parlour(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(args).arg("--data").arg(data).stdin(Stdio::null());
    command
}

/// A limit on the size of its files, in blocks of 512 bytes, stands in for a full disk.
#[cfg(unix)]
pub fn cramped(command: &Command, blocks: u32) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell
}

/// What a command prints as it succeeds.
pub fn success(command: &mut Command) -> String {
    success_reading(command, b"")
}

pub fn success_reading(command: &mut Command, input: &[u8]) -> String {
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let Output { status, stdout, .. } = process.wait_with_output().unwrap();
    assert!(status.success(), "{command:?}");
    String::from_utf8(stdout).unwrap()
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
    stdout: BufReader<ChildStdout>,
}

impl Running {
    pub fn start(data: &Path) -> Self {
        Self::spawn(&mut parlour(data, &SERVE))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut greeting) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut greeting).unwrap();
        let Some(url) = greeting.trim().strip_prefix("Parlour is at ") else {
            panic!("{}", String::from_utf8_lossy(&process.wait_with_output().unwrap().stderr));
        };
        Self { process, url: url.to_owned(), stdout }
    }

    pub fn status_of(&self, path: &str) -> u16 {
        agent().get(format!("{}{path}", self.url)).call().unwrap().status().as_u16()
    }

    pub fn register(&self, name: &str) -> Device {
        let body = json!({"name": name, "password": PASSWORD});
        let reply = post(&self.url, "/api/account", "", &body).unwrap();
        Device { cookie: reply.cookie, welcome: reply.body }
    }

    pub fn device_of(&self, name: &str) -> Device {
        let reply = self.log_in(name, PASSWORD);
        Device { cookie: reply.cookie, welcome: json!({"account": reply.body}) }
    }

    pub fn log_in(&self, name: &str, password: &str) -> Reply {
        post(&self.url, "/api/session", "", &json!({"name": name, "password": password})).unwrap()
    }

    /// Sends SIGTERM, expects a clean end, and returns all else that the server printed.
    #[cfg(unix)]
    pub fn terminate(mut self) -> String {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let mut printed = String::new();
        self.stdout.read_to_string(&mut printed).unwrap();
        self.process.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
        assert_eq!(self.process.wait().unwrap().code(), Some(0));
        printed
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// A logged-in browser, which outlives any one server process.
pub struct Device {
    pub cookie: String,
    pub welcome: Value,
}

pub struct Reply {
    pub status: u16,
    pub cookie: String,
    pub body: Value,
}

impl Device {
    /// `None` if the server did not answer.
    pub fn sync(&self, url: &str, cursor: &Value, changes: Value) -> Option<Reply> {
        let account = &self.welcome["account"]["id"];
        let body = json!({"account": account, "cursor": cursor, "changes": changes});
        post(url, "/api/sync", &self.cookie, &body)
    }

    pub fn store_game(&self, url: &str, cursor: &Value, id: Id) -> Option<Reply> {
        let deal = Deal::chosen(Word::new("parlour").unwrap().into());
        let play = Play::<Hangman>::new(id, Start::new(0, 0), Origin::Chosen, deal).unwrap();
        self.sync(url, cursor, json!({"records": [play.record()]}))
    }

    pub fn stored_games(&self, url: &str) -> BTreeSet<Id> {
        let (mut ids, mut cursor) = (BTreeSet::new(), Value::Null);
        loop {
            let page = self.sync(url, &cursor, json!({})).unwrap().body;
            let records = page["changes"]["records"].as_array().into_iter().flatten();
            ids.extend(records.map(|record| record["id"].as_str().unwrap().parse::<Id>().unwrap()));
            if !page["more"].as_bool().unwrap() {
                return ids;
            }
            cursor = page["cursor"].clone();
        }
    }
}

pub fn id(number: usize) -> Id {
    Id((number as u128).to_be_bytes())
}

fn agent() -> ureq::Agent {
    ureq::config::Config::builder().proxy(None).http_status_as_error(false).build().new_agent()
}

fn post(url: &str, path: &str, cookie: &str, body: &Value) -> Option<Reply> {
    let request = agent().post(format!("{url}{path}")).header("cookie", cookie);
    let (head, mut body) = request.send(body.to_string()).ok()?.into_parts();
    let cookie = head.headers.get("set-cookie").map_or("", |cookie| cookie.to_str().unwrap());
    Some(Reply {
        status: head.status.as_u16(),
        cookie: cookie.split(';').next().unwrap().to_owned(),
        body: serde_json::from_slice(&body.read_to_vec().ok()?).unwrap(),
    })
}
