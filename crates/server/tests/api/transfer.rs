use parlour_protocol::api::ErrorCode;
use parlour_protocol::export::Export;
use parlour_protocol::import::{Imported, Whose};
use parlour_protocol::sync::{Changes, ItemKind, List};
use serde_json::{Value, json};

use crate::games::{
    PNG, belongings, deletion, hangman, id, list, lists, long_list, picture, picture_path, records,
    setting,
};
use crate::harness::{Device, Site};

fn exported(ann: &mut Device) -> Vec<u8> {
    ann.push(belongings());
    ann.send_bytes("PUT", picture_path(PNG), PNG).assert_done();
    ann.get("/api/export").body
}

#[test]
fn an_export_holds_everything_and_imports_once() {
    let site = Site::start();
    let file = exported(&mut site.register("Ann"));
    let mut bob = site.register("Bob");
    for stored in [6, 0] {
        let imported: Imported = bob.send_bytes("POST", "/api/import", &file).json();
        assert_eq!(imported, Imported { stored, whose: Whose::Mine, refused: Vec::new() });
    }
    assert_eq!(bob.pull(), belongings());
    assert_eq!(bob.get(picture_path(PNG)).body, PNG);
}

#[test]
fn an_import_brings_back_a_list_that_was_deleted_since() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    let file = exported(&mut ann);
    ann.push(deletion(1));
    ann.send_bytes("POST", "/api/import", &file);
    let revived = List { id: List::revived_id(id(1)), ..belongings().lists.remove(0) };
    assert_eq!(ann.pull().lists, [revived]);
}

#[test]
fn what_cannot_be_imported_is_named() {
    let site = Site::start();
    let ann = site.register("Ann");
    let message =
        ann.send_bytes("POST", "/api/import", b"cat,dog").assert_fails(ErrorCode::BadRequest);
    assert_eq!(message, "This is not a Parlour export file");
    let imported: Imported = ann.post("/api/import", Export::new(0, belongings())).json();
    assert_eq!((imported.stored, imported.refused[0].kind), (6, ItemKind::Picture));
}

#[test]
fn an_older_copy_brings_back_a_word_and_a_photo_on_every_device_and_keeps_newer_changes() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    let file = exported(&mut ann);
    let mut edit = belongings().lists.remove(0);
    edit.words[0] = edit.words[0].tombstone(i64::MAX / 2);
    (edit.words[1].clue, edit.words[1].at) = (Some("A pal".into()), 2);
    ann.push(lists(edit.clone()));
    ann.push(picture(PNG, "Holiday", 2, true));
    ann.push(setting("theme", "light", 2));

    assert_eq!(ann.send_bytes("POST", "/api/import", &file).json::<Imported>().refused, []);
    let mut news = ann.pull();
    assert!(news.settings.is_empty() && !news.pictures[0].deleted && news.pictures[0].at > 2);
    edit.merge(news.lists.remove(0));
    let clues: Vec<_> = edit.entries().into_iter().map(|entry| entry.clue).collect();
    assert_eq!(clues, [None, Some("A pal".into())]);
    assert_eq!(ann.get(picture_path(PNG)).body, PNG);
}

#[test]
fn what_a_file_says_was_deleted_stays() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    exported(&mut ann);
    let mut emptied = belongings().lists.remove(0);
    emptied.words = emptied.words.iter().map(|word| word.tombstone(9)).collect();
    for tombstones in [lists(emptied), deletion(1), picture(PNG, "Holiday", 9, true)] {
        let imported: Imported =
            ann.post("/api/import?whose=mine", Export::new(0, tombstones)).json();
        assert_eq!(imported.stored, 0);
    }
    assert_eq!(site.log_in("Ann").pull(), belongings());
}

#[test]
fn someone_elses_file_changes_no_setting_and_adds_its_games_once_as_theirs() {
    let site = Site::start();
    let file = exported(&mut site.register("Ann"));
    let mut bob = site.register("Bob");
    bob.push(records([hangman(2, "c")]));
    for stored in [5, 0] {
        let imported: Imported = bob.send_bytes("POST", "/api/import", &file).json();
        assert_eq!((imported.whose, imported.stored), (Whose::SomeoneElse, stored));
    }
    let news = bob.pull();
    assert!(
        news.settings.is_empty() && news.records[0].as_str().contains(r#""origin":"imported""#)
    );

    bob.send_bytes("POST", "/api/import?whose=hers", &file).assert_fails(ErrorCode::BadRequest);
    assert_eq!(
        bob.send_bytes("POST", "/api/import?whose=mine", &file).json::<Imported>().stored,
        2
    );
}

#[test]
fn a_file_taken_as_ones_own_only_because_nothing_is_played_yet_changes_no_setting() {
    let site = Site::start();
    let file = exported(&mut site.register("Ann"));
    let mut bob = site.register("Bob");
    bob.push(setting("theme", "light", 0));
    assert_eq!(bob.send_bytes("POST", "/api/import", &file).json::<Imported>().whose, Whose::Mine);
    assert_eq!(bob.pull(), Changes { settings: [].into(), ..belongings() });
}

#[test]
fn a_large_account_goes_out_and_in_whole_however_the_file_was_saved() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    let photo = [PNG, &[7; 1 << 20]].concat();
    let data = Changes {
        records: (0..300).map(|number| hangman(number, "c")).collect(),
        lists: vec![list(2, &["cat"]), long_list(1, 4000)],
        ..picture(&photo, "Large", 1, false)
    };
    ann.push(data.clone());
    ann.send_bytes("PUT", picture_path(&photo), &photo).assert_done();
    let file = ann.get("/api/export").text();
    let export = Export::from_json(&file).unwrap();
    assert!(export.data == data && export.owner == Some(ann.account));

    // As PowerShell would save it, after a tool that sorts keys.
    let sorted = format!("\u{FEFF}{}", serde_json::from_str::<Value>(&file).unwrap());
    let utf_16: Vec<u8> = sorted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bob = site.register("Bob");
    assert_eq!(bob.send_bytes("POST", "/api/import", &utf_16).json::<Imported>().refused, []);
    assert!(bob.get(picture_path(&photo)).body == photo);
    let copy = Export::from_json(&bob.get("/api/export").text()).unwrap().data;
    assert_eq!(copy.records.len(), 300);
    assert!(data.lists.iter().all(|list| copy.lists.contains(list)));
}

#[test]
fn a_file_that_is_damaged_at_its_end_stores_nothing() {
    let site = Site::start();
    let file = String::from_utf8(exported(&mut site.register("Ann"))).unwrap();
    let mut bob = site.register("Bob");
    for damaged in [&file[..file.len() - 1], &file.replace(r#""word":"friend""#, r#""word":1"#)] {
        let reply = bob.send_bytes("POST", "/api/import", damaged.as_bytes());
        assert!(
            reply.assert_fails(ErrorCode::BadRequest).starts_with("The export file is damaged")
        );
    }
    let newer = bob.post("/api/import", json!({"data": 1, "parlour_export": 2}));
    assert!(newer.assert_fails(ErrorCode::BadRequest).contains("newer version"));
    assert!(bob.pull().is_empty());
}
