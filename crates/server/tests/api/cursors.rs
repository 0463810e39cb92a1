//! A server that is put back from a copy of its file must not pass for the one that devices knew.

use parlour_game::Id;
use parlour_protocol::sync::{Changes, Cursor};

use crate::games::{belongings, hangman, id, lists, long_list, records};
use crate::harness::Site;

#[test]
fn a_copy_is_noticed_though_another_device_has_moved_it_past_the_cursor() {
    let site = Site::start();
    let (mut phone, mut laptop) = (site.register("Ann"), site.log_in("Ann"));
    phone.push(records([hangman(1, "c")]));
    laptop.pull();
    let copy = site.copy(|_| {});
    phone.push(records([hangman(2, "c")]));

    let (mut phone, mut laptop) = (phone.at(&copy), laptop.at(&copy));
    assert!(!laptop.sync(records((3..9).map(|number| hangman(number, "c")))).reset);
    // The answer is lost once.
    phone.try_sync(records([hangman(9, "c")]));
    let answer = phone.sync(Changes::default());
    assert_eq!((answer.reset, answer.changes.records.len()), (true, 8));
    assert!(!phone.sync(Changes::default()).reset);
}

#[test]
fn a_device_that_is_still_paging_notices_that_what_it_sent_is_gone() {
    let site = Site::start();
    site.register("Ann").push(lists(long_list(1, 16_000)));
    let (copy, mut phone) = (site.copy(|_| {}), site.log_in("Ann"));
    assert!(phone.sync(records([hangman(1, "c")])).more);
    let mut same_phone = copy.log_in("Ann");
    same_phone.cursor = phone.cursor;
    assert!(same_phone.sync(Changes::default()).reset);
    assert!(!phone.sync(Changes::default()).reset);
}

#[test]
fn a_cursor_without_proof_or_from_the_future_starts_again() {
    let site = Site::start();
    let mut phone = site.register("Ann");
    let before_any_write = phone.sync(Changes::default()).cursor;
    let cursor = phone.sync(belongings()).cursor;
    let epoch = site.database().query_row("SELECT epoch FROM server", [], |row| row.get(0));
    for (cursor, reset) in [
        (Cursor { epoch: Id(epoch.unwrap()), ..cursor }, true),
        (Cursor { epoch: id(9), ..cursor }, true),
        (Cursor { position: u64::MAX, ..cursor }, true),
        (before_any_write, false),
    ] {
        phone.cursor = Some(cursor);
        let response = phone.sync(Changes::default());
        assert_eq!((response.reset, response.changes), (reset, belongings()));
    }
}
