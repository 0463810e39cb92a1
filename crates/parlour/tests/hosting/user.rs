use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{PASSWORD, Running, failure, parlour, success, success_reading};

fn printed_password(report: &str) -> &str {
    report.split_once("Password: ").unwrap().1.trim()
}

#[test]
fn accounts_are_looked_after_while_the_server_runs() {
    let data = TempDir::new().unwrap();
    let user = |args: &[&str]| parlour(data.path(), &[&["user"], args].concat());
    let server = Running::start(data.path());

    let added = success(&mut user(&["add", "Zoë"]));
    assert_eq!(server.log_in("Zoë", printed_password(&added)).body["admin"], false);
    assert!(failure(&mut user(&["add", "ZOE\u{308}"])).contains("taken"));
    success(&mut user(&["make-admin", "zoë"]));
    assert_eq!(server.log_in("Zoë", printed_password(&added)).body["admin"], true);
    assert!(success(&mut user(&["list"])).contains("Zoë   admin"));

    let device = server.register("Bob");
    let reset = success(&mut user(&["reset-password", "bob"]));
    assert_eq!(device.sync(&server.url, &Value::Null, json!({})).unwrap().status, 401);
    assert_eq!(server.log_in("Bob", PASSWORD).status, 403);
    assert_eq!(server.log_in("Bob", printed_password(&reset)).status, 200);

    assert!(failure(&mut user(&["remove", "Bob"])).contains("add --yes to delete Bob"));
    success(&mut user(&["remove", "Bob", "--yes"]));
    assert!(failure(&mut user(&["remove", "Bob"])).contains("no such account: “Bob”"));
    let listed: Value = serde_json::from_str(&success(&mut user(&["list", "--json"]))).unwrap();
    assert_eq!(listed.as_array().unwrap().len(), 1);
}

#[test]
fn a_password_from_standard_input_is_used_and_not_printed() {
    let data = TempDir::new().unwrap();
    let mut add = parlour(data.path(), &["user", "add", "Ann", "--admin", "--password-stdin"]);
    assert_eq!(success_reading(&mut add, format!("{PASSWORD}\r\n").as_bytes()), "Added Ann.\n");
    assert_eq!(Running::start(data.path()).log_in("Ann", PASSWORD).body["admin"], true);
}
