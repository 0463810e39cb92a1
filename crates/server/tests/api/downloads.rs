use std::io::Read;

use flate2::read::GzDecoder;
use parlour_protocol::api::{ErrorCode, Share, SharedList};
use parlour_protocol::export::Export;

use crate::games::{belongings, id, list, lists, long_list};
use crate::harness::{Device, Site};

fn unzipped(device: &Device, path: &str) -> String {
    let reply = device.with("accept-encoding", "gzip").get(path);
    assert_eq!(reply.header("content-encoding"), "gzip");
    let mut text = String::new();
    GzDecoder::new(&reply.body[..]).read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_long_shared_list_is_what_a_device_would_make_of_it_until_it_changes() {
    let site = Site::start();
    let (mut ann, guest) = (site.register("Ann"), site.guest());
    let mut long = long_list(1, 5000);
    long.merge(list(1, &["ñandú"]));
    ann.push(lists(long.clone()));
    let share = format!("/api/lists/{}/share", id(1));
    let Share { code, .. } = ann.call("PUT", &share).json();
    let link = format!("/api/shared/{code}");

    let (plain, entries) = (guest.get(&link), long.entries());
    let list_in_deal = long.head.for_deal(code, &entries);
    let expected = SharedList { list: list_in_deal, owner: Some("Ann".into()), entries };
    assert!(plain.json::<SharedList>() == expected && unzipped(&guest, &link) == plain.text());

    let returning = guest.with("if-none-match", plain.header("etag"));
    assert_eq!(returning.get(&link).status, 304);
    ann.push(lists(list(1, &["cat"])));
    assert_eq!(returning.get(&link).json::<SharedList>().entries.len(), 5002);
    ann.call("DELETE", &share).assert_done();
    returning.get(&link).assert_fails(ErrorCode::NotFound);
}

#[test]
fn an_export_is_compressed_for_whoever_asks() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    ann.push(belongings());
    assert_eq!(Export::from_json(&unzipped(&ann, "/api/export")).unwrap().data, belongings());
}
