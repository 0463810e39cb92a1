use parlour_client::Client;
use parlour_client::accounts::Holder;
use parlour_game::{Id, counted};
use parlour_protocol::export::Export;
use parlour_protocol::import::{Additions, Whose};
use parlour_protocol::sync::{List, ListHead};

use crate::world::*;

fn export(page: &Client) -> Export {
    Export::from_json(&page.archive.export().now().unwrap().to_json()).unwrap()
}

fn file_with_one_of_each() -> Export {
    let page = Browser::new().open();
    one_of_each(&page);
    export(&page)
}

/// Deletes the photo, and the list or only a word of it.
fn delete(page: &Client, whole_list: bool) {
    page.pictures.delete(Id::of_content(PHOTO)).now().unwrap();
    let List { id, head, words } = contents(page).lists.remove(0);
    let head = ListHead { deleted: whole_list, at: now_ms(), ..head };
    page.lists.save(List { id, head, words: vec![words[0].tombstone(now_ms())] }).now().unwrap();
}

#[test]
fn an_import_is_all_or_nothing() {
    with_every_fault(
        |browser| (browser.open(), file_with_one_of_each()),
        |(page, file)| _ = page.archive.import(file, Whose::Mine).now(),
        |browser, _, _| {
            let page = browser.open();
            if !contents(&page).is_empty() {
                assert_one_of_each(&page);
            }
        },
    );
}

#[test]
fn the_preview_says_what_is_then_added() {
    let (page, file) = (Browser::new().open(), file_with_one_of_each());
    let preview = page.archive.preview(&file).now().unwrap();
    let all = Additions { games: 1, settings: 1, pictures: 1, lists: 1, words: 2 };
    assert_eq!((preview.guess, preview.mine.added), (Whose::Mine, all));
    assert!(contents(&page).is_empty());
    assert_eq!(page.archive.import(&file, Whose::Mine).now().unwrap(), preview.mine);
    assert_eq!(contents(&page), file.data);
    assert_eq!(page.archive.preview(&file).now().unwrap().mine.added, Additions::default());
}

#[test]
fn an_import_removes_nothing_and_restores_what_it_holds() {
    for (whole_list, whose) in
        [(false, Whose::Mine), (true, Whose::Mine), (true, Whose::SomeoneElse)]
    {
        let (browser, keeper) = (Browser::new(), Browser::new().open());
        let page = browser.log_in("Ada", &[]);
        one_of_each(&page);
        let older = export(&page);
        keeper.archive.import(&older, Whose::Mine).now().unwrap();
        delete(&page, whole_list);
        page.accounts.sync().now().unwrap();

        keeper.archive.import(&export(&page), whose).now().unwrap();
        assert_photo_and_list(&keeper);

        page.archive.import(&older, Whose::Mine).now().unwrap();
        page.accounts.sync().now().unwrap();
        assert_one_of_each(&browser.neighbour().log_in("Ada", &[]));
    }
}

#[test]
fn keeping_a_guests_things_removes_nothing_from_the_account() {
    let (phone, file) = (Browser::new(), file_with_one_of_each());
    let (member, laptop) = (phone.log_in("Ada", &[]), phone.neighbour());
    let guest = laptop.open();
    for page in [&member, &guest] {
        page.archive.import(&file, Whose::Mine).now().unwrap();
    }
    member.accounts.sync().now().unwrap();
    delete(&guest, true);
    assert_one_of_each(&laptop.log_in("Ada", &[Holder::Guest]));
}

#[test]
fn someone_elses_copy_changes_no_setting_and_no_statistic() {
    let page = Browser::new().open();
    set_theme(&page, "light");
    let own = play(&page, &["speed", "abide"]);
    let file = file_with_one_of_each();
    assert_eq!(page.archive.preview(&file).now().unwrap().guess, Whose::SomeoneElse);
    page.archive.import(&file, Whose::SomeoneElse).now().unwrap();
    assert_eq!((lines(&page).len(), theme(&page).as_deref()), (2, Some("light")));
    let counts = page.games.with_summaries(|all| {
        Vec::from_iter(counted(all.values()).into_iter().map(|game| game.id))
    });
    assert_eq!(counts, [own]);
}
