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
    assert_eq!(device.sync(&server.url, &cursor, json!({})).unwrap().status, 401);
    let device = server.device_of("Ann");
    assert_eq!(device.stored_games(&server.url), [id(1)].into());
    let first = device.sync(&server.url, &cursor, json!({})).unwrap().body;
    assert_eq!(first["reset"], true);
    assert_eq!(device.sync(&server.url, &first["cursor"], json!({})).unwrap().body["reset"], false);
    drop(server);

    // What the restore replaced is kept whole, its write-ahead log included.
    let kept = report.split_once("is now ").unwrap().1.trim_end_matches(".\n");
    success(&mut parlour(&data, &["restore", kept]));
    let server = Running::start(&data);
    assert_eq!(server.device_of("Ann").stored_games(&server.url), [id(1), id(2)].into());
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
    assert!(failure(&mut parlour(&data, &["backup", text(home.path())])).contains("is a folder"));
    let other = home.path().join("other");
    success(&mut parlour(&other, &["user", "add", "Cy"]));
    assert!(failure(&mut parlour(&other, &["backup", text(&file)])).contains("another server"));
    assert!(failure(&mut parlour(&other, &["backup", text(&itself)])).contains("database itself"));

    // Even over a database that is past reading.
    fs::write(&itself, "rubble").unwrap();
    assert!(success(&mut parlour(&data, &["restore", text(&file)])).contains("is not known"));
    assert!(success(&mut parlour(&data, &["user", "list"])).contains("Bob"));
}

#[test]
fn restore_lists_a_removed_account_and_brings_it_back_when_asked() {
    let home = TempDir::new().unwrap();
    let [data, file] = ["data", "backup.db"].map(|name| home.path().join(name));
    success(&mut parlour(&data, &["user", "add", "Ann"]));
    success(&mut parlour(&data, &["backup", text(&file)]));
    success(&mut parlour(&data, &["user", "remove", "Ann", "--yes"]));
    let report = success(&mut parlour(&data, &["restore", text(&file)]));
    assert!(report.contains("Ann stays removed") && report.contains("--bring-back"), "{report}");
    let report = success(&mut parlour(&data, &["restore", text(&file), "--bring-back", "ann"]));
    let password = report.split_once("new password: ").unwrap().1.lines().next().unwrap();
    assert_eq!(Running::start(&data).log_in("Ann", password).status, 200);
}

#[cfg(unix)]
#[test]
fn a_backup_is_made_from_a_folder_that_cannot_be_written_to() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let home = TempDir::new().unwrap();
    let [data, file, program] = ["data", "backup.db", "parlour"].map(|name| home.path().join(name));
    // Killed, so that the account is in the write-ahead log alone.
    Running::start(&data).register("Ann");
    fs::remove_file(data.join("parlour.db-shm")).unwrap();
    let permit =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    fs::read_dir(&data).unwrap().for_each(|file| permit(&file.unwrap().path(), 0o444));
    permit(&data, 0o555);

    let mut backup = parlour(&data, &["backup", text(&file)]);
    // Root may write anywhere, so another user runs a copy that is within its reach.
    if fs::metadata(&data).unwrap().uid() == 0 {
        permit(home.path(), 0o777);
        success(Command::new("cp").arg(backup.get_program()).arg(&program));
        let mut copy = Command::new(&program);
        copy.args(backup.get_args()).uid(65534);
        backup = copy;
    }
    success(&mut backup);
    permit(&data, 0o700);
    let fresh = home.path().join("fresh");
    success(&mut parlour(&fresh, &["restore", text(&file)]));
    assert!(success(&mut parlour(&fresh, &["user", "list"])).contains("Ann"));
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
