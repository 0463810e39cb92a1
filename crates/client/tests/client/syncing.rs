use std::rc::Rc;

use parlour_client::Client;
use parlour_client::sync::Backlog;
use parlour_game::Id;
use parlour_protocol::api::ErrorCode;

use crate::world::*;

/// Ada's phone and laptop, each with its page.
fn two_devices() -> [(Rc<Browser>, Client); 2] {
    let phone = Browser::new();
    [phone.neighbour(), phone].map(|browser| (browser.clone(), browser.log_in("Ada", &[])))
}

fn sync(pages: &[&Client]) {
    pages.iter().for_each(|page| page.accounts.sync().now().unwrap());
}

fn backlog(page: &Client) -> Backlog {
    page.syncer.backlog().now().unwrap()
}

#[test]
fn everything_reaches_the_server_after_a_fault_at_any_step() {
    with_every_fault(
        |browser| {
            let page = browser.log_in("Ada", &[]);
            one_of_each(&page);
            page
        },
        |page| _ = page.accounts.sync().now(),
        |browser, page, _| {
            let says_synced = page.syncer.outcome() == Some(Ok(())) && backlog(&page).is_empty();
            if !says_synced {
                sync(&[&browser.open()]);
            }
            assert_one_of_each(&browser.neighbour().log_in("Ada", &[]));
        },
    );
}

#[test]
fn everything_reaches_a_device_after_a_fault_at_any_step() {
    with_every_fault(
        |browser| {
            let (page, other) =
                (browser.log_in("Ada", &[]), browser.neighbour().log_in("Ada", &[]));
            one_of_each(&other);
            sync(&[&other]);
            page
        },
        |page| _ = page.accounts.sync().now(),
        |browser, page, fault| {
            let page = if fault == Fault::Crash { browser.open() } else { page };
            sync(&[&page]);
            assert_one_of_each(&page);
        },
    );
}

#[test]
fn two_devices_that_played_apart_end_with_every_line_of_both() {
    let [(_, phone), (_, laptop)] = two_devices();
    let id = play(&phone, &["speed"]);
    sync(&[&phone, &laptop]);
    phone.games.save(game(id, &["speed", "crane"])).now();
    laptop.games.save(game(id, &["speed", "abide"])).now();
    sync(&[&phone, &laptop, &phone]);
    assert_eq!(lines(&phone), ["speed abide", "speed crane"]);
    assert_eq!(contents(&phone), contents(&laptop));
}

#[test]
fn a_move_made_during_a_sync_is_sent_too() {
    let [(browser, phone), (_, laptop)] = two_devices();
    let (id, games) = (play(&phone, &["speed"]), phone.games.clone());
    browser.meanwhile.set(Some(Box::new(move || {
        games.save(game(id, &["speed", "abide"])).now();
    })));
    sync(&[&phone, &laptop]);
    assert_eq!(lines(&laptop), ["speed abide"]);
}

#[test]
fn a_server_put_back_is_filled_again_whoever_syncs_first() {
    let [(browser, phone), (_, laptop)] = two_devices();
    let snapshot = browser.server.borrow().clone();
    one_of_each(&phone);
    sync(&[&phone]);
    browser.server.replace(snapshot);
    // Enough for the server to count past the phone's cursor.
    for _ in 0..9 {
        play(&laptop, &["speed"]);
        sync(&[&laptop]);
    }
    sync(&[&phone, &laptop]);
    assert_eq!(lines(&phone).len(), 10);
    assert_eq!(contents(&phone), contents(&laptop));
    assert!(laptop.pictures.bytes(Id::of_content(PHOTO)).now().unwrap().is_some());
}

#[test]
fn a_late_answer_does_not_weaken_another_tabs_cursor() {
    let [(browser, first_tab), _] = two_devices();
    let (snapshot, second_tab) = (browser.server.borrow().clone(), browser.open());
    browser.meanwhile.set(Some(Box::new(move || {
        play(&second_tab, &["abide"]);
        sync(&[&second_tab]);
    })));
    sync(&[&first_tab]);
    browser.server.replace(snapshot);
    sync(&[&first_tab]);
    assert_eq!(browser.server.borrow().games_of("Ada").len(), 1);
}

#[test]
fn a_full_account_still_receives() {
    let [(browser, phone), (_, laptop)] = two_devices();
    play(&laptop, &["abide"]);
    sync(&[&laptop]);
    browser.server.borrow_mut().is_full = true;
    play(&phone, &["speed"]);
    assert!(phone.accounts.sync().now().unwrap_err().is_refused_upload());
    assert_eq!((lines(&phone).len(), backlog(&phone).unsent), (2, 1));

    browser.server.borrow_mut().is_full = false;
    sync(&[&phone, &laptop]);
    assert_eq!(lines(&laptop), ["abide", "speed"]);
}

#[test]
fn a_refused_game_is_told_once_and_keeps_its_device_from_being_erased() {
    let [(browser, phone), _] = two_devices();
    browser.server.borrow_mut().refuses = Some(play(&phone, &["abide"]));
    sync(&[&phone, &phone]);
    assert_eq!(phone.syncer.take_refusals().len(), 1);
    assert_eq!(backlog(&phone), Backlog { unsent: 0, stranded: 1 });
    phone.accounts.log_out().now().unwrap();
    assert_eq!(lines(&browser.log_in("Ada", &[])), ["abide"]);
}

#[test]
fn an_outdated_page_keeps_its_changes_for_the_next() {
    let [(browser, phone), _] = two_devices();
    browser.server.borrow_mut().is_newer = true;
    play(&phone, &["abide"]);
    assert_eq!(phone.accounts.sync().now().unwrap_err().code(), Some(ErrorCode::OutdatedPage));
    assert_eq!(backlog(&phone).unsent, 1);
}

#[test]
fn a_change_is_sent_at_the_next_tick_but_an_untouched_deal_never() {
    let [(browser, phone), _] = two_devices();
    let (_, played) = (play(&phone, &[]), play(&phone, &["speed"]));
    phone.accounts.tick(true).now().unwrap();
    assert_eq!(browser.server.borrow().games_of("Ada"), [played]);
}
