//! A browser as version 1 left it. A guest has won a game. Ada has synced one, and then, offline,
//! made a list, opened a list's link, and closed the page on a winning move that only the journal has.

use std::collections::BTreeMap;

use parlour_client::Client;
use parlour_client::ports::{ObjectStore, Value};
use serde::Deserialize;

use crate::world::*;

type Entries = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Device {
    local_storage: Entries,
    databases: BTreeMap<String, BTreeMap<String, Entries>>,
}

fn install(browser: &Browser) {
    let device: Device = serde_json::from_str(include_str!("../fixtures/device-1.json")).unwrap();
    let ada = device.local_storage["parlour.database"]["parlour-".len()..].parse().unwrap();
    let mut server = browser.server.borrow_mut();
    server.accounts.entry(ada).or_default().name = "Ada".into();
    browser.cookie.set(Some(server.log_in("Ada", false).0));

    browser.disk.local.replace(device.local_storage);
    for (name, stores) in device.databases {
        let entries = ObjectStore::ALL.into_iter().flat_map(|store| {
            let entries = stores[store.name()].clone().into_iter();
            entries.map(move |(key, text)| ((store, key), Value::Text(text)))
        });
        browser.disk.databases.borrow_mut().insert(name, entries.collect());
    }
}

fn assert_adas(page: &Client) {
    assert_eq!(member(page).as_deref(), Some("Ada"));
    assert_eq!(lines(page), ["abide", "speed crane"]);
    assert!(page.games.with_summaries(|all| all.values().all(|game| game.is_won())));
    let lists = page.lists.listings().now().unwrap();
    let lists = Vec::from_iter(lists.iter().map(|list| (&*list.name, list.words)));
    assert_eq!(lists, [("Pets", 2), ("Week 3", 2)]);
    assert!(page.archive.set_aside().now().unwrap().is_empty());
}

#[test]
fn it_opens_whole_after_a_fault_at_any_step_of_the_upgrade() {
    with_every_fault(
        |browser| {
            install(browser);
            browser.clone()
        },
        |browser| _ = browser.open(),
        |browser, _, _| assert_adas(&browser.open()),
    );
}

#[test]
fn its_unsent_changes_reach_the_server_and_the_guest_keeps_their_game() {
    let browser = Browser::new();
    install(&browser);
    let page = browser.open();
    assert_eq!(page.syncer.backlog().now().unwrap().unsent, 3);
    page.accounts.log_out().now().unwrap();
    assert_eq!(lines(&browser.open()), ["those"]);
    assert_adas(&browser.neighbour().log_in("Ada", &[]));
}

#[test]
fn a_logout_that_it_owed_is_sent() {
    let browser = Browser::new();
    install(&browser);
    browser.disk.local.borrow_mut().insert("parlour.logout-owed".into(), "true".into());
    let page = browser.open();
    page.accounts.tick(true).now().unwrap();
    assert_eq!(lines(&page), ["those"]);
    assert!(browser.server.borrow().sessions.is_empty());
}
