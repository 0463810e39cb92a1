//! `parlour site` and `parlour licences`, through the real program.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use parlour_game::Id;
use serde_json::json;

fn site(folder: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_parlour")).arg("site").arg(folder).output().unwrap()
}

fn put(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_new_site_replaces_the_last_one_and_nothing_else() {
    let outside = tempfile::tempdir().unwrap();
    let folder = outside.path().join("site");
    let last = ["index.html", "app-1/data/gone.txt", "app-2/edited.js", "../outside.txt"];
    last.iter().for_each(|path| put(&folder.join(path), "last"));
    let manifest =
        serde_json::Map::from_iter(last.map(|it| (it.into(), json!(Id::of_content(b"last")))));
    put(&folder.join(".parlour-site.json"), &json!(manifest).to_string());
    put(&folder.join("app-2/edited.js"), "mine");
    put(&folder.join("CNAME"), "mine");

    for _ in 0..2 {
        assert!(site(&folder).status.success());
    }
    assert!(fs::read_to_string(folder.join("index.html")).unwrap().contains("data-assets"));
    assert!(!folder.join("app-1").exists());
    for kept in ["CNAME", "app-2/edited.js", "../outside.txt", ".nojekyll"] {
        assert!(folder.join(kept).exists(), "{kept}");
    }
}

#[test]
fn someone_elses_page_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("index.html"), "my home page");
    let Output { status, stderr, .. } = site(folder.path());
    assert_eq!(status.code(), Some(1));
    assert!(String::from_utf8(stderr).unwrap().contains("index.html was not written by"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("index.html")).unwrap(), b"my home page");
}

#[test]
fn the_program_carries_the_notices_of_its_crates_and_its_data() {
    let output = Command::new(env!("CARGO_BIN_EXE_parlour")).arg("licences").output().unwrap();
    let notices = String::from_utf8(output.stdout).unwrap();
    assert!(["\naxum ", "\nleptos ", "WordNet"].iter().all(|name| notices.contains(name)));
}
