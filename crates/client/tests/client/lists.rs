use parlour_client::Client;
use parlour_client::accounts::Holder;
use parlour_client::lists::{ListError, link};
use parlour_game::Id;
use parlour_protocol::api::SharedList;
use parlour_protocol::import::Whose;

use crate::world::*;

fn open_link(page: &Client) -> Id {
    let sent = list("Week 3", &["there", "their"]);
    let path = ["link".into(), link::encode(&sent.head, &sent.entries()).unwrap()];
    page.lists.open(&path).now().unwrap().list.id
}

fn names(page: &Client) -> Vec<String> {
    page.lists.listings().now().unwrap().into_iter().map(|list| list.name).collect()
}

#[test]
fn a_links_list_is_exported_kept_at_login_and_synced() {
    let browser = Browser::new();
    let (guest, importer) = (browser.open(), Browser::new().open());
    let id = open_link(&guest);
    assert_eq!(open_link(&guest), id);
    assert_eq!(guest.lists.own(id).now().unwrap(), None);
    importer.archive.import(&guest.archive.export().now().unwrap(), Whose::Mine).now().unwrap();
    assert_eq!(names(&importer), ["Week 3"]);

    browser.log_in("Ada", &[Holder::Guest]).accounts.log_out().now().unwrap();
    let laptop = browser.neighbour().log_in("Ada", &[]);
    assert_eq!(laptop.lists.find(id).now().unwrap().entries.len(), 2);
}

#[test]
fn a_forgotten_links_list_comes_back_with_its_link() {
    let page = Browser::new().open();
    page.lists.forget(open_link(&page)).now().unwrap();
    assert!(names(&page).is_empty());
    open_link(&page);
    assert_eq!(names(&page), ["Week 3"]);
}

#[test]
fn a_shared_list_follows_the_player_plays_offline_and_goes_when_it_is_withdrawn() {
    let (browser, shared) = (Browser::new(), list("Class 4", &["there"]));
    let (code, entries) = (shared.id, shared.entries());
    let shared = SharedList { list: shared.head.for_deal(code, &entries), owner: None, entries };
    browser.server.borrow_mut().shared_lists.insert(code, shared);
    let (page, path) = (browser.log_in("Ada", &[]), [code.to_string()]);
    page.lists.open(&path).now().unwrap();
    page.accounts.sync().now().unwrap();
    assert_eq!(names(&browser.neighbour().log_in("Ada", &[])), ["Class 4"]);

    browser.network.set(Network::Down);
    assert_eq!(page.lists.open(&path).now().unwrap().entries.len(), 1);
    browser.network.set(Network::Up);
    browser.server.borrow_mut().shared_lists.clear();
    assert_eq!(page.lists.open(&path).now(), Err(ListError::Gone));
    assert!(names(&page).is_empty());
}
