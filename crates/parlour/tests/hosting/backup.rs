use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Running, failure, id, parlour, success};

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_backup_taken_while_serving_comes_back_and_devices_are_told_to_upload_again() {
    let home = TempDir::new().unwrap();
    let (data, file) = (home.path().join("data"), home.path().join("it's a backup.db"));
    let server = Running::start(&data);
    let device = server.register("Ann");
    let cursor = device.store_game(&server.url, &Value::Null, id(1)).unwrap().body["cursor"].take();
    assert!(fs::metadata(data.join("parlour.db-wal")).unwrap().len() > 0);
    success(&mut parlour(&data, &["backup", text(&file)]));
    device.store_game(&server.url, &cursor, id(2)).unwrap();

    assert!(failure(&mut parlour(&data, &["restore", text(&file)])).contains("stop it first"));
    drop(server);
    let report = success(&mut parlour(&data, &["restore", text(&file)]));
    let server = Running::start(&data);
    assert_eq!(device.stored_games(&server.url), [id(1)].into());
    let first = device.sync(&server.url, &cursor, json!({})).unwrap().body;
    assert_eq!(first["reset"], true);
    assert_eq!(device.sync(&server.url, &first["cursor"], json!({})).unwrap().body["reset"], false);
    drop(server);

    // What the restore replaced is kept whole, its write-ahead log included.
    let kept = report.split_once("is now ").unwrap().1.trim_end_matches(".\n");
    success(&mut parlour(&data, &["restore", kept]));
    assert_eq!(device.stored_games(&Running::start(&data).url), [id(1), id(2)].into());
}

#[test]
fn a_backup_replaces_an_earlier_backup_and_no_other_file() {
    let home = TempDir::new().unwrap();
    let [data, file, essay] = ["data", "backup.db", "essay.txt"].map(|name| home.path().join(name));
    assert!(failure(&mut parlour(&data, &["backup", text(&file)])).contains("no database in"));
    for name in ["Ann", "Bob"] {
        success(&mut parlour(&data, &["user", "add", name]));
        success(&mut parlour(&data, &["backup", text(&file)]));
    }
    fs::write(&essay, "My holiday").unwrap();
    assert!(failure(&mut parlour(&data, &["backup", text(&essay)])).contains("not a Parlour"));
    assert_eq!(fs::read_to_string(&essay).unwrap(), "My holiday");
    let itself = data.join("parlour.db");
    assert!(failure(&mut parlour(&data, &["backup", text(&itself)])).contains("database itself"));

    // Even over a database that is past reading.
    fs::write(&itself, "rubble").unwrap();
    success(&mut parlour(&data, &["restore", text(&file)]));
    assert!(success(&mut parlour(&data, &["user", "list"])).contains("Bob"));
}

#[test]
fn a_backup_that_is_cut_short_empty_or_missing_replaces_nothing() {
    let home = TempDir::new().unwrap();
    let [data, file] = ["data", "backup.db"].map(|name| home.path().join(name));
    success(&mut parlour(&data, &["user", "add", "Ann"]));
    failure(&mut parlour(&data, &["restore", text(&file)]));
    success(&mut parlour(&data, &["backup", text(&file)]));
    let whole = fs::read(&file).unwrap();
    for length in [0, 10, whole.len() / 2] {
        fs::write(&file, &whole[..length]).unwrap();
        assert!(failure(&mut parlour(&data, &["restore", text(&file)])).contains("backup.db"));
    }
    assert!(success(&mut parlour(&data, &["user", "list"])).contains("Ann"));
}
