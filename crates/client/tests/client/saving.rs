use parlour_client::games::Trouble;
use parlour_client::ports::{Notice, ObjectStore, StoreError, Topic, Value};
use parlour_game::Summary;
use parlour_wordguess::WordGuess;

use crate::world::*;

fn overwrite(browser: &Browser, store: ObjectStore, key: String, text: &str) {
    let mut databases = browser.disk.databases.borrow_mut();
    databases.get_mut("parlour").unwrap().insert((store, key), Value::Text(text.into()));
}

#[test]
fn a_closed_connection_is_opened_again() {
    let browser = Browser::new();
    let page = browser.open();
    browser.disk.close_connections();
    play(&page, &["abide"]);
    assert_eq!(page.games.trouble(), None);
    assert_eq!(lines(&browser.open()), ["abide"]);
}

#[test]
fn a_move_outlasts_a_fault_at_any_step_of_its_save() {
    with_every_fault(
        |browser| {
            let page = browser.open();
            let won = game(play(&page, &["speed"]), &["speed", "abide"]);
            // As when the page is hidden, which comes before it is closed.
            page.games.keep_for_later(&won);
            (page, won)
        },
        |(page, won)| _ = page.games.save(won.clone()).now(),
        |browser, _, _| {
            let page = browser.open();
            assert_eq!(lines(&page), ["speed abide"]);
            assert!(page.games.latest("wordguess", Summary::is_won).is_some());
            assert!(!browser.disk.mentions("parlour.journal"));
        },
    );
}

#[test]
fn what_cannot_be_saved_waits_in_view_and_is_saved_later() {
    let browser = Browser::new();
    let page = browser.open();
    browser.disk.write_error.replace(Some(StoreError::Full));
    let id = play(&page, &["speed"]);
    page.games.save(game(id, &["speed", "abide"])).now();
    set_theme(&page, "dark");
    let trouble = Some(Trouble { cause: StoreError::Full, is_journalled: true });
    assert_eq!(page.games.trouble(), trouble);
    assert_eq!(*browser.notices.borrow(), [Notice::NotSaved(StoreError::Full)]);
    assert_eq!(contents(&page).records.len(), 1);

    let next = browser.open();
    assert_eq!((lines(&next), next.games.trouble()), (vec!["speed abide".into()], trouble));

    browser.disk.write_error.take();
    page.retry().now().unwrap();
    assert_eq!(page.games.trouble(), None);
    assert!(!browser.disk.mentions("parlour.journal"));
    let last = browser.open();
    assert_eq!((lines(&last), theme(&last)), (vec!["speed abide".into()], Some("dark".into())));
}

#[test]
fn the_journal_outlasts_a_fault_at_any_step_of_its_recovery() {
    with_every_fault(
        |browser| {
            browser.open().games.keep_for_later(&game(new_id(), &["abide"]));
            browser.clone()
        },
        |browser| _ = browser.open(),
        |browser, _, _| assert_eq!(lines(&browser.open()), ["abide"]),
    );
}

#[test]
fn a_stale_tab_overwrites_nothing_and_keeps_its_own_line() {
    let browser = Browser::new();
    let (fresh, stale) = (browser.open(), browser.open());
    let id = play(&fresh, &["speed", "crane"]);
    assert_eq!(stale.games.save(game(id, &["speed"])).now().id, id);
    let fork = stale.games.save(game(id, &["speed", "mound"])).now();
    assert_eq!(fork.fork_of, Some(id));
    fresh.follow(Topic::Game(fork.id)).now();
    assert_eq!(lines(&fresh), ["speed crane", "speed mound"]);
}

#[test]
fn two_closing_tabs_each_leave_their_line() {
    let (browser, id) = (Browser::new(), new_id());
    let (first, second) = (browser.open(), browser.open());
    first.games.keep_for_later(&game(id, &["crane"]));
    second.games.keep_for_later(&game(id, &["mound"]));
    assert_eq!(lines(&browser.open()), ["crane", "mound"]);
}

#[test]
fn a_damaged_record_is_set_aside_as_it_is() {
    let browser = Browser::new();
    let page = browser.open();
    let (damaged, _) = (play(&page, &["speed"]), play(&page, &["abide"]));
    overwrite(&browser, ObjectStore::Records, damaged.to_string(), "{\"format\":1,\"id");
    assert!(page.games.load::<WordGuess>(damaged).now().unwrap().is_none());
    assert_eq!(*browser.notices.borrow(), [Notice::RecordSetAside]);
    assert_eq!(lines(&page), ["abide"]);
    let set_aside = page.archive.set_aside().now().unwrap();
    assert_eq!(Vec::from_iter(set_aside.into_values()), ["{\"format\":1,\"id"]);
}

#[test]
fn a_newer_record_is_left_untouched() {
    let (browser, id) = (Browser::new(), new_id());
    browser.open();
    let newer = format!(r#"{{"format":99,"id":"{id}","game":"wordguess","rules":1,"new":[]}}"#);
    overwrite(&browser, ObjectStore::Records, id.to_string(), &newer);
    let page = browser.open();
    assert!(page.games.load::<WordGuess>(id).now().unwrap().is_none());
    page.games.save(game(id, &["abide"])).now();
    assert_eq!(page.games.trouble().unwrap().cause, StoreError::Newer);
    assert_eq!(contents(&page).records[0].as_str(), newer);
}

#[test]
fn a_summary_of_another_version_is_made_again() {
    let browser = Browser::new();
    let id = play(&browser.open(), &["abide"]);
    let stale = (Summary::VERSION - 1, game(id, &["speed"]).summary);
    let stale = serde_json::to_string(&stale).unwrap();
    overwrite(&browser, ObjectStore::Summaries, id.to_string(), &stale);
    assert!(browser.open().games.latest("wordguess", Summary::is_won).is_some());
    assert!(!browser.open().needs_upkeep());
}

#[test]
fn two_sites_on_one_origin_keep_apart() {
    let browser = Browser::new();
    play(&browser.open_site("/"), &["abide"]);
    browser.open_site("/class/").games.keep_for_later(&game(new_id(), &["speed"]));
    assert_eq!(lines(&browser.open_site("/")), ["abide"]);
    browser.log_in("Ada", &[]);
    let other = browser.open_site("/class/");
    assert_eq!((lines(&other), other.presence.identity().member()), (vec!["speed".into()], None));
}
