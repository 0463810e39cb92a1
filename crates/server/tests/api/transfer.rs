use parlour_protocol::api::ErrorCode;
use parlour_protocol::export::{Export, Imported};
use parlour_protocol::sync::{ItemKind, List};

use crate::games::{PNG, belongings, deletion, id, picture_path};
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
        assert_eq!(imported, Imported { stored, refused: Vec::new() });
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
