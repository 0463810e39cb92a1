use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use parlour_game::{Id, Rng};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Device, Running, SERVE, failure, id, parlour, success};

/// Stores games until the server stops answering, and tells of each that it acknowledged.
fn write_until_cut_off(
    device: &Device,
    url: &str,
    numbers: &AtomicUsize,
    stored: mpsc::Sender<Id>,
    mut cursor: Value,
) -> Value {
    for _ in 0..10_000 {
        let id = id(numbers.fetch_add(1, Ordering::Relaxed));
        let Some(reply) = device.store_game(url, &cursor, id) else { break };
        assert_eq!((reply.status, &reply.body["reset"]), (200, &json!(false)), "{}", reply.body);
        stored.send(id).unwrap();
        cursor = reply.body["cursor"].clone();
    }
    cursor
}

/// Restoring checks every page and index of the backup.
fn assert_undamaged(data: &Path) {
    let elsewhere = TempDir::new().unwrap();
    let database = data.join("parlour.db");
    success(&mut parlour(elsewhere.path(), &["restore", database.to_str().unwrap()]));
}

#[test]
fn killed_100_times_during_writes_the_server_loses_nothing_that_it_acknowledged() {
    let data = TempDir::new().unwrap();
    let device = Running::start(data.path()).register("Ann");
    let (mut rng, numbers) = (Rng::new(1), AtomicUsize::new(0));
    let (mut acknowledged, mut cursor) = (BTreeSet::new(), Value::Null);

    for _ in 0..100 {
        let server = Running::start(data.path());
        let (url, (stored, answers)) = (server.url.clone(), mpsc::channel());
        cursor = thread::scope(|scope| {
            let writers = [stored.clone(), stored.clone(), stored].map(|stored| {
                scope.spawn(|| write_until_cut_off(&device, &url, &numbers, stored, cursor.clone()))
            });
            acknowledged.extend(answers.iter().take(1 + rng.below(10)));
            thread::sleep(Duration::from_micros(rng.below(3000) as u64));
            drop(server);
            acknowledged.extend(answers);
            let cursors = writers.map(|writer| writer.join().unwrap());
            cursors.into_iter().max_by_key(|cursor| cursor["position"].as_u64()).unwrap()
        });
    }

    assert_undamaged(data.path());
    let stored = device.stored_games(&Running::start(data.path()).url);
    assert!(acknowledged.len() >= 100);
    assert_eq!(acknowledged.difference(&stored).count(), 0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_a_clear_error_and_does_no_damage() {
    let data = TempDir::new().unwrap();
    let server = Running::spawn(&mut crate::harness::cramped(&parlour(data.path(), &SERVE), 1000));
    let device = server.register("Ann");

    let mut replies =
        (0..1000).map(|n| (n, device.store_game(&server.url, &Value::Null, id(n)).unwrap()));
    let (fitted, refusal) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    assert_eq!((refusal.status, &refusal.body["code"]), (507, &json!("disk_full")));
    assert!(refusal.body["message"].as_str().unwrap().contains("disk is full"));
    let expected: BTreeSet<Id> = (0..fitted).map(id).collect();
    assert!(fitted > 0);
    assert_eq!(device.stored_games(&server.url), expected, "reading goes on");
    drop(server);

    assert_undamaged(data.path());
    let server = Running::start(data.path());
    assert_eq!(device.stored_games(&server.url), expected);
    assert_eq!(device.store_game(&server.url, &Value::Null, id(fitted)).unwrap().status, 200);
}

#[cfg(unix)]
#[test]
fn on_a_disk_that_is_full_already_the_server_starts_and_serves_what_it_can() {
    let data = TempDir::new().unwrap();
    let serve = || {
        let mut serve = parlour(data.path(), &SERVE);
        Running::spawn(&mut crate::harness::cramped(serve.args(["--registration", "open"]), 0))
    };
    let with_no_database = serve();
    assert_eq!(["/", "/api/session"].map(|path| with_no_database.status_of(path)), [200, 507]);
    assert!(with_no_database.terminate().contains("is full"));

    let server = Running::start(data.path());
    let device = server.register("Ann");
    device.store_game(&server.url, &Value::Null, id(1)).unwrap();
    server.terminate();
    let server = serve();
    assert_eq!(device.stored_games(&server.url), [id(1)].into());
    assert_eq!(
        device.store_game(&server.url, &Value::Null, id(2)).unwrap().body["code"],
        "disk_full"
    );

    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.path().join("backup.db");
    let mut backup = parlour(data.path(), &["backup", file.to_str().unwrap()]);
    let message = failure(&mut crate::harness::cramped(&backup, 8));
    assert!(message.contains("backup.db is full"), "{message}");
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
    success(&mut backup);
}

#[test]
fn a_database_of_a_newer_release_or_another_program_is_refused_untouched() {
    const USER_VERSION: usize = 60;
    const APPLICATION_ID: usize = 68;
    for (field, complaint) in [
        (USER_VERSION, "newer release"),
        (APPLICATION_ID, "not a Parlour database"),
        (0, "not a Parlour database"),
    ] {
        let data = TempDir::new().unwrap();
        success(&mut parlour(data.path(), &["user", "add", "Ann"]));
        let path = data.path().join("parlour.db");
        let mut bytes = fs::read(&path).unwrap();
        bytes[field + 2] += 1;
        fs::write(&path, &bytes).unwrap();

        for args in [&SERVE[..], &["user", "add", "Bob"], &["restore", path.to_str().unwrap()]] {
            let message = failure(&mut parlour(data.path(), args));
            assert!(message.contains(complaint), "{message}");
            assert!(fs::read(&path).unwrap() == bytes);
        }
    }
}
