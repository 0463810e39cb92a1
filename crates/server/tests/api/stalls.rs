//! A client that stops half way holds nothing that another needs.

use std::io::Read;
use std::net::TcpStream;

use parlour_protocol::api::{Share, SharedList};
use parlour_protocol::export::Export;
use parlour_protocol::import::Imported;
use parlour_protocol::sync::List;
use serde_json::json;

use crate::games::{PNG, hangman, list, lists, long_list, picture, picture_path, records};
use crate::harness::{Device, PASSWORD, Site};

/// Reads the answer as far as its status.
fn stalled_at(mut stream: TcpStream, status: &str) -> TcpStream {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    assert_eq!(String::from_utf8_lossy(&start), format!("HTTP/1.1 {status}"));
    stream
}

fn share(owner: &mut Device, list: List) -> String {
    let path = format!("/api/lists/{}/share", list.id);
    owner.push(lists(list));
    format!("/api/shared/{}", owner.call("PUT", path).json::<Share>().code)
}

#[test]
fn others_sync_and_import_beside_uploads_that_stall() {
    let site = Site::start();
    let (ann, mut bob) = (site.register("Ann"), site.register("Bob"));
    // The server says "continue" once it is waiting for the body.
    let slow = ann.with("expect", "100-continue").with("content-length", "1000000");
    let stall = |route| stalled_at(slow.send_head(route), "100");
    let _stalled = [(); 3].map(|()| ["POST /api/import", "POST /api/sync"].map(stall));

    let file = Export::new(0, lists(long_list(1, 3000)));
    for device in [&ann, &bob] {
        assert_eq!(device.post("/api/import", &file).json::<Imported>().stored, 3001);
    }
    assert_eq!(bob.push(records([hangman(1, "c")])), file.data);
}

#[test]
fn downloads_that_stall_hold_up_no_other_and_no_deletion() {
    let site = Site::start();
    let (mut ann, mut bob) = (site.register("Ann"), site.register("Bob"));
    let photo = [PNG, &vec![7; 4 << 20]].concat();
    ann.push(picture(&photo, "Large", 1, false));
    ann.send_bytes("PUT", picture_path(&photo), &photo).assert_done();
    let mut long = long_list(1, 4000);
    long.words.iter_mut().for_each(|word| word.clue = Some("c".repeat(250)));
    let (long, short) = (share(&mut ann, long), share(&mut bob, list(1, &["cat"])));

    let stall = |path: &str| stalled_at(ann.send_head(&format!("GET {path}")), "200");
    let _stalled = [(); 4].map(|()| [&long, "/api/export", &picture_path(&photo)].map(stall));

    for (link, words) in [(short, 1), (long, 4000)] {
        assert_eq!(site.guest().get(link).json::<SharedList>().entries.len(), words);
    }
    assert_eq!(bob.get("/api/export").json::<Export>().data, lists(list(1, &["cat"])));
    ann.send("DELETE", "/api/account", json!({"password": PASSWORD})).assert_done();
}
