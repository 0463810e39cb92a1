use std::fs;
use std::net::TcpListener;

use tempfile::TempDir;

use crate::harness::{PASSWORD, Running, SERVE, failure, parlour};

#[test]
fn serving_is_the_default_command_and_makes_its_folder() {
    let home = TempDir::new().unwrap();
    let data = home.path().join("not yet/made");
    let server = Running::spawn(&mut parlour(&data, &["--port", "0", "--no-open"]));
    assert_eq!(server.status_of("/healthz"), 200);
    assert!(data.is_dir());
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_opened_on_the_address() {
    let home = TempDir::new().unwrap();
    let (opener, opened) = (home.path().join("xdg-open"), home.path().join("opened"));
    // Written by a child, lest another test's fork inherit it while it is open for writing.
    let script =
        r#"printf '#!/bin/sh\necho "$1" > "$OPENED"\n' > "$0"; chmod +x "$0"; mkfifo "$1""#;
    let mut prepare = std::process::Command::new("sh");
    assert!(prepare.args(["-c", script]).args([&opener, &opened]).status().unwrap().success());

    let mut serve = parlour(home.path(), &["--port", "0"]);
    let server = Running::spawn(serve.env("PATH", home.path()).env("OPENED", &opened));
    let (sender, address) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(fs::read_to_string(opened).unwrap()));
    let address = address.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
    assert_eq!(address.trim(), server.url);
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
fn sigterm_leaves_everything_in_the_one_file_and_no_secret_in_it_or_in_the_log() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path());
    let device = server.register("Ann");
    assert_eq!(server.log_in("Ann", "a near miss").status, 403);
    assert_eq!(server.log_in(PASSWORD, "in the wrong box").status, 403);
    let log = server.terminate();
    assert!(log.contains("wrong password") && log.contains("on this computer only"));

    assert!(!data.path().join("parlour.db-wal").exists());
    let file = fs::read(data.path().join("parlour.db")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("$argon2id$"));
    let token = device.cookie.split_once('=').unwrap().1;
    for secret in
        [PASSWORD, "a near miss", token, device.welcome["recovery_code"].as_str().unwrap()]
    {
        assert!(!log.contains(secret) && !file.contains(secret), "{secret}");
    }
}

#[cfg(unix)]
#[test]
fn the_address_for_other_devices_comes_with_a_qr_code() {
    let data = TempDir::new().unwrap();
    let mut serve = parlour(data.path(), &SERVE);
    let greeting = Running::spawn(serve.args(["--public-url", "https://games.test/"])).terminate();
    assert!(greeting.contains("Other devices reach it at https://games.test\n"));
    assert!(greeting.contains("█ ▄▄▄▄▄ █"), "{greeting}");
}
