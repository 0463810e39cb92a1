use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::sync::{ItemKind, RecordJson, RefusalCause};
use serde_json::json;

use crate::games::{PNG, belongings, hangman, id, picture, picture_path, records, setting};
use crate::harness::{Device, Site};

fn two_devices() -> (Device, Device, Site) {
    let site = Site::start();
    (site.register("Ann"), site.log_in("Ann"), site)
}

fn edited(record: RecordJson, from: &str, to: &str) -> RecordJson {
    assert!(record.as_str().contains(from), "{}", record.as_str());
    RecordJson::new(record.as_str().replace(from, to)).unwrap()
}

#[test]
fn two_devices_that_played_offline_each_receive_just_what_they_lack() {
    let (mut phone, mut laptop, _site) = two_devices();
    assert!(phone.push(belongings()).is_empty());
    assert_eq!(laptop.push(records([hangman(2, "c")])), belongings());
    assert_eq!(phone.push(records([hangman(3, "")])), records([hangman(2, "c")]));
    phone.push(records([hangman(2, "ca")]));
    assert_eq!(laptop.push(records([hangman(2, "c")])).records, [hangman(3, ""), hangman(2, "ca")]);
    assert!(phone.pull().is_empty() && laptop.pull().is_empty());
}

#[test]
fn where_both_continued_one_game_neither_line_is_lost() {
    let (mut phone, mut laptop, _site) = two_devices();
    phone.push(records([hangman(1, "ca")]));
    let [kept, fork] = &laptop.push(records([hangman(1, "cx")])).records[..] else { panic!() };
    assert_eq!((kept, fork.header().unwrap().fork_of), (&hangman(1, "ca"), Some(id(1))));
    assert_eq!(phone.pull(), records([fork.clone()]));

    // A device that missed that answer plays on under the old id, and extends the same fork.
    laptop.push(records([hangman(1, "cxy")]));
    let [longer] = &phone.pull().records[..] else { panic!() };
    assert_eq!(longer.header().unwrap().id, fork.header().unwrap().id);
    assert!(longer.as_str().contains("\"y\""));
}

#[test]
fn a_retry_changes_nothing() {
    let (phone, mut laptop, _site) = two_devices();
    laptop.push(records([hangman(1, "x")]));
    phone.try_sync(belongings());
    let (first, account) = (laptop.pull(), laptop.session().account);
    assert_eq!(first.records.len(), 1);
    assert_eq!(phone.try_sync(belongings()).status, 200);
    assert!(laptop.pull().is_empty());
    assert_eq!(laptop.session().account, account);
}

#[test]
fn a_record_that_does_not_replay_is_refused_and_holds_up_no_other() {
    let (mut phone, mut laptop, _site) = two_devices();
    let after_the_end = edited(hangman(1, "cat"), "\"cat\"", "\"ca\"");
    let no_record = RecordJson::new("[1]".into()).unwrap();
    let refused = phone.sync(records([after_the_end, no_record, hangman(2, "c")])).refused;
    assert_eq!((refused.len(), refused[0].kind), (2, ItemKind::Record));
    assert_eq!((&refused[0].key, refused[0].cause), (&id(1).to_string(), RefusalCause::BadRecord));
    assert!(refused[0].reason.starts_with("event 3 of the record is not allowed"));
    assert_eq!(laptop.pull(), records([hangman(2, "c")]));
}

#[test]
fn records_of_an_unknown_kind_or_version_pass_untouched() {
    let (mut phone, mut laptop, _site) = two_devices();
    let unknown = records([
        edited(hangman(1, "c"), "\"hangman\"", "\"chess\",  \"elo\": 1.50e3"),
        edited(hangman(2, "c"), "\"rules\":1", "\"rules\":99"),
        edited(edited(hangman(3, "c"), "\"format\":1", "\"format\":99"), "\"log\"", "\"tree\""),
    ]);
    phone.push(unknown.clone());
    assert_eq!(laptop.pull(), unknown);
}

#[test]
fn settings_merge_field_by_field() {
    let (mut phone, mut laptop, site) = two_devices();
    phone.push(setting("theme", "dark", 5));
    phone.push(setting("klondike.draw", 1, 5));
    laptop.push(setting("theme", "light", 4));
    laptop.push(setting("klondike.draw", 3, 6));
    let merged = site.log_in("Ann").pull().settings;
    assert_eq!(
        (&merged["theme"].value, &merged["klondike.draw"].value),
        (&"dark".into(), &3.into())
    );
}

#[test]
fn a_picture_is_uploaded_announced_renamed_and_deleted() {
    let (mut phone, mut laptop, _site) = two_devices();
    let (path, entry) = (picture_path(PNG), picture(PNG, "Holiday", 1, false));
    assert_eq!(phone.sync(entry.clone()).wanted_pictures, [Id::of_content(PNG)]);
    laptop.pull();
    laptop.get(&path).assert_fails(ErrorCode::NotFound);
    let before = phone.session().account.unwrap().stored_bytes;
    phone.send_bytes("PUT", &path, PNG).assert_done();
    phone.send_bytes("PUT", &path, PNG).assert_done();
    assert_eq!(laptop.pull(), entry);

    assert_eq!(laptop.sync(picture(PNG, "Seaside", 2, false)).wanted_pictures, []);
    let fetched = laptop.get(&path);
    assert_eq!((fetched.header("content-type"), &*fetched.body), ("image/png", PNG));

    laptop.push(picture(PNG, "Seaside", 3, true));
    assert!(phone.push(entry).pictures[0].deleted);
    phone.get(&path).assert_fails(ErrorCode::NotFound);
    assert_eq!(phone.session().account.unwrap().stored_bytes, before);
}

#[test]
fn only_a_picture_that_matches_its_id_is_stored() {
    let (mut phone, _, _site) = two_devices();
    let svg = b"<svg onload='alert(1)'/>";
    for (named, sent) in [(PNG, &PNG[..12]), (svg, svg)] {
        phone.push(picture(named, "Odd", 1, false));
        phone.send_bytes("PUT", picture_path(named), sent).assert_fails(ErrorCode::BadRequest);
    }
}

#[test]
fn devices_that_fork_one_game_at_once_lose_no_line() {
    let (phone, mut laptop, _site) = two_devices();
    std::thread::scope(|scope| {
        for letter in ["b", "d", "e", "f", "g", "h", "i", "j"] {
            let mut device = phone.clone();
            scope.spawn(move || device.push(records([hangman(1, letter)])));
        }
    });
    assert_eq!(laptop.pull().records.len(), 8);
}

#[test]
fn many_copies_that_part_from_a_long_record_all_get_a_place() {
    let (mut phone, mut laptop, _site) = two_devices();
    // Of a game that the server does not know, so that any log will do.
    let game = |log: String| {
        let game = edited(hangman(1, ""), "\"hangman\"", "\"chess\"");
        edited(game, "\"log\":[]", &format!("\"log\":[{log}]"))
    };
    phone.push(records([game(vec![r#"[0,"hint"]"#; 30_000].join(","))]));
    for times in [1..3, 1..400] {
        phone.push(records(times.map(|time| game(format!(r#"[{time},"hint"]"#)))));
    }
    assert_eq!(laptop.pull().records.len(), 400);
}

#[test]
fn a_page_of_another_release_stores_nothing_until_it_has_reloaded() {
    let (phone, mut laptop, _site) = two_devices();
    let from = |client: Option<String>| {
        let request = json!({"account": phone.account, "changes": belongings(), "client": client});
        phone.post("/api/sync", request)
    };
    from(Some("app-0".into())).assert_fails(ErrorCode::OutdatedPage);
    assert!(laptop.pull().is_empty());
    assert_eq!(phone.session().client.as_deref(), Some("app-1f"));
    assert_eq!(from(phone.session().client).status, 200);
}
