use std::fs;
use std::net::TcpListener;

use tempfile::TempDir;

use crate::harness::{Running, failure, parlour};

#[test]
fn serving_is_the_default_command_and_makes_its_folder() {
    let home = TempDir::new().unwrap();
    let data = home.path().join("not yet/made");
    let server = Running::spawn(&mut parlour(&data, &["--port", "0", "--no-open"]));
    assert_eq!(server.status_of("/healthz"), 200);
    assert!(data.is_dir());
}

#[test]
fn a_port_in_use_is_one_clear_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let data = TempDir::new().unwrap();
    let message = failure(&mut parlour(data.path(), &["serve", "--port", &port, "--no-open"]));
    assert!(message.contains(&format!("port {port} is already in use")), "{message}");
}

#[test]
fn an_unwritable_data_folder_is_one_clear_line() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let data = home.path().join("file/data");
    let message = failure(&mut parlour(&data, &["serve", "--port", "0", "--no-open"]));
    assert!(message.contains(&format!("cannot write to the data folder {}", data.display())));
}

#[test]
fn bad_usage_has_status_2() {
    let data = TempDir::new().unwrap();
    let output = parlour(data.path(), &["serve", "--port", "eighty"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn sigterm_ends_the_server_cleanly() {
    let data = TempDir::new().unwrap();
    let mut server = Running::start(data.path());
    let kill = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
