use parlour_client::accounts::{Departure, Holder, Host};
use parlour_client::identity::Identity;
use parlour_client::{Client, Parting};

use crate::world::*;

fn holders(page: &Client) -> Vec<Holder> {
    page.accounts.belongings().now().unwrap().into_iter().map(|it| it.holder).collect()
}

#[test]
fn a_guests_things_move_into_the_account_despite_a_fault_at_any_step() {
    with_every_fault(
        |browser| {
            one_of_each(&browser.open());
            browser.begin_login("Ada", false)
        },
        |page| _ = page.accounts.arrive(&[Holder::Guest]).now(),
        |browser, _, _| match browser.open() {
            page if member(&page).is_some() => assert_one_of_each(&page),
            guest => {
                assert_one_of_each(&guest);
                assert_one_of_each(&browser.log_in("Ada", &[Holder::Guest]));
            }
        },
    );
}

#[test]
fn logging_out_loses_nothing_whatever_step_fails() {
    with_every_fault(
        |browser| {
            let page = browser.log_in("Ada", &[]);
            one_of_each(&page);
            page
        },
        |page| _ = page.accounts.log_out().now(),
        |browser, _, _| match browser.open() {
            page if member(&page).is_some() => assert_one_of_each(&page),
            guest => {
                assert!(contents(&guest).is_empty());
                assert_one_of_each(&browser.log_in("Ada", &[]));
            }
        },
    );
}

#[test]
fn a_confirmed_logout_leaves_nothing_not_even_in_the_journal() {
    let browser = Browser::new();
    one_of_each(&browser.open());
    let (page, other_tab) = (browser.log_in("Ada", &[Holder::Guest]), browser.open());
    other_tab.games.keep_for_later(&game(new_id(), &["crane"]));
    page.accounts.log_out().now().unwrap();
    other_tab.games.keep_for_later(&game(new_id(), &["mound"]));
    play(&other_tab, &["light"]);
    for private in ["Ada", "abide", "Pets", "Cat"] {
        assert!(!browser.disk.mentions(private), "{private}");
    }
    assert!(browser.server.borrow().sessions.is_empty());
    assert_eq!(lines(&browser.log_in("Ada", &[])), ["abide", "crane"]);
}

#[test]
fn a_logout_that_the_server_does_not_answer_locks_the_games_and_is_sent_later() {
    for network in [Network::Down, Network::Hanging] {
        let browser = Browser::new();
        let page = browser.log_in("Ada", &[]);
        play(&page, &["abide"]);
        browser.network.set(network);
        page.accounts.log_out().now().unwrap();

        browser.network.set(Network::Up);
        let guest = browser.open();
        assert_eq!((member(&guest), lines(&guest)), (None, vec![]));
        assert_eq!(guest.presence.take_parting(), Some(Parting::Unconfirmed));
        guest.accounts.tick(true).now().unwrap();
        assert!(browser.server.borrow().sessions.is_empty());
        assert_eq!(lines(&browser.log_in("Ada", &[])), ["abide"]);
    }
}

#[test]
fn logging_out_of_a_server_put_back_first_fills_it_again() {
    let browser = Browser::new();
    let page = browser.log_in("Ada", &[]);
    let snapshot = browser.server.borrow().clone();
    one_of_each(&page);
    page.accounts.sync().now().unwrap();
    browser.server.replace(snapshot);
    page.accounts.log_out().now().unwrap();
    assert_one_of_each(&browser.neighbour().log_in("Ada", &[]));
}

#[test]
fn an_ended_session_locks_the_games_until_the_same_person_is_back() {
    let browser = Browser::new();
    let page = browser.log_in("Ada", &[]);
    play(&page, &["abide"]);
    browser.server.borrow_mut().sessions.clear();
    page.accounts.sync().now().unwrap_err();
    assert!(page.presence.is_switched());

    let guest = browser.open();
    assert_eq!(guest.presence.take_parting(), Some(Parting::SessionEnded));
    assert!(lines(&guest).is_empty());
    assert_eq!(holders(&browser.begin_login("Ben", false)), []);
    let ben = browser.log_in("Ben", &[]);
    assert!(lines(&ben).is_empty());
    ben.accounts.log_out().now().unwrap();

    play(&browser.open(), &["speed"]);
    let ada = browser.log_in("Ada", &[]);
    assert_eq!((lines(&ada), ada.presence.take_parting()), (vec!["abide".into()], None));
    assert_eq!(browser.server.borrow().games_of("Ada").len(), 1);
}

#[test]
fn a_shared_device_shows_nothing_until_the_server_confirms_the_login() {
    for (network, keeps_cookie, shown) in
        [(Network::Up, true, 1), (Network::Up, false, 0), (Network::Down, true, 0)]
    {
        let browser = Browser::new();
        browser.begin_login("Ada", true).accounts.arrive(&[]).now().unwrap();
        play(&browser.open(), &["abide"]);
        browser.network.set(network);
        browser.cookie.set(browser.cookie.get().filter(|_| keeps_cookie));
        assert_eq!(lines(&browser.open()).len(), shown);
    }
}

#[test]
fn an_account_that_the_server_has_lost_is_erased_only_once_it_is_copied() {
    let browser = Browser::new();
    let page = browser.log_in("Ada", &[]);
    one_of_each(&page);
    page.accounts.sync().now().unwrap();
    browser.server.take();
    page.accounts.log_out().now().unwrap();

    browser.log_in("Ada", &[]).accounts.log_out().now().unwrap();
    let earlier = holders(&browser.begin_login("Ada", false));
    assert!(matches!(earlier[..], [Holder::EarlierAccount(_)]));
    assert_eq!(browser.log_in("Ada", &earlier).presence.locked(), []);
    assert_one_of_each(&browser.neighbour().log_in("Ada", &[]));
}

#[test]
fn games_that_are_not_the_players_stay_with_the_guest() {
    let browser = Browser::new();
    one_of_each(&browser.open());
    let page = browser.log_in("Ada", &[]);
    assert!(lines(&page).is_empty());
    page.accounts.log_out().now().unwrap();
    assert_one_of_each(&browser.open());
}

#[test]
fn a_login_left_half_done_is_ended() {
    let browser = Browser::new();
    play(&browser.open(), &["abide"]);
    browser.begin_login("Ada", false);
    let next = browser.open();
    next.accounts.tick(true).now().unwrap();
    assert_eq!(next.presence.identity(), Identity::Guest);
    assert!(browser.server.borrow().sessions.is_empty());
}

#[test]
fn a_page_opened_offline_finds_the_server_without_a_reload() {
    let browser = Browser::new();
    browser.network.set(Network::Down);
    let page = browser.open();
    page.accounts.tick(true).now().unwrap();
    assert!(matches!(page.presence.host(), Host::Unreachable(_)));
    browser.network.set(Network::Up);
    page.accounts.wake();
    page.accounts.tick(true).now().unwrap();
    assert!(page.presence.session().is_some());
}

#[test]
fn registering_keeps_the_guests_theme() {
    let browser = Browser::new();
    set_theme(&browser.open(), "dark");
    assert_eq!(theme(&browser.log_in("Ada", &[])).as_deref(), Some("dark"));
}

#[test]
fn a_deleted_account_leaves_nothing() {
    let browser = Browser::new();
    let page = browser.log_in("Ada", &[]);
    one_of_each(&page);
    page.accounts.leave(Departure::Deleted).now().unwrap();
    assert!(!browser.disk.mentions("abide") && !browser.disk.mentions("Ada"));
}
