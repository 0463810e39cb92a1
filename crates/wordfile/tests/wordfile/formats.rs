//! Files that another program wrote.

use parlour_wordfile::{Doubt, FileError, FileKind, MAX_BYTES, Options};
use rust_xlsxwriter::Workbook;

use crate::{assert_all_read, assert_each_reads, read, read_with, reading};

fn refusal(bytes: impl AsRef<[u8]>) -> FileError {
    parlour_wordfile::read(bytes.as_ref(), &Options::default()).unwrap_err()
}

#[test]
fn anki_names_its_separator_html_and_columns() {
    let full = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
        \"#k,W<a\"\tBasic\tSchool::Pets\t<b>cat</b>&nbsp;[sound:cat.mp3]\t<div>purrs</div><div>&amp; naps</div>\tt1\n\
        b7+Hx\tBasic\tBirds\towl\t\"<img src=\"\"owl.png\"\">hoots\nby\tnight\"\tt1";
    assert_each_reads(&[
        (full, "cat/purrs & naps/Pets | owl/hoots by night/Birds"),
        ("#separator:Semicolon\n#html:false\n#tags column:3\ncat;a <b> c;t1", "cat/a <b> c"),
        (
            "#separator:pipe\n#html:true\n1|<img src=a>|cat|purrs|x\n2|<img src=b>|owl|hoots|y",
            "cat/purrs | owl/hoots",
        ),
        ("#separator:tab\n#html:false\ncat;purrs", "cat/purrs"),
        ("cat\tpurrs<br>naps\nowl\t<i>hoots</i>", "cat/purrs naps | owl/hoots"),
    ]);
    assert_eq!(reading(full).skipped().count(), 0);
}

#[test]
fn flash_cards_may_have_any_separators() {
    let expected = "cat/it purrs, and naps | polar bear/(big) hunter | owl/it hoots";
    for inner in
        ["/////", "::", " => ", "@@", "=", "~", " / ", "###", "||", " -- ", "***", ":", "\t"]
    {
        for between in ["\n", "\n\n", ";"] {
            let cards = ["cat#it purrs, and naps", "polar bear#(big) hunter", "owl#it hoots"];
            assert_all_read(&[&cards.map(|card| card.replace('#', inner)).join(between)], expected);
        }
    }
    assert_each_reads(&[(
        "cat-it purrs\ndog-it barks\nowl-it hoots",
        "cat/it purrs | dog/it barks | owl/it hoots",
    )]);
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    let texts = [
        "3\ncat/SM\ndog\nowl/MS",
        "3\ncat\ndog\nowl",
        "40\n\tCopyright, by someone\ncat/12,7\tpo:noun\ndog po:noun is:sg\nowl/Aa # a bird",
    ];
    assert_all_read(&texts, "cat | dog | owl");
    assert_eq!(reading(texts[0]).skipped().count(), 0);
}

#[test]
fn kvtml_gives_words_comments_and_lessons() {
    let texts = [
        r#"<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">
        <kvtml version="2.0"><information><title>Mixed</title></information><entries>
        <entry id="0"><translation id="0"><text>cat</text><comment>purrs &amp; naps</comment></translation></entry>
        <entry id="1"><translation id="0"><text>owl</text></translation><translation id="1"><text>hibou</text></translation></entry>
        </entries><lessons><container><name>Pets</name><entry id="0"/></container></lessons></kvtml>"#,
        r#"<kvtml><lesson><desc no="1">Pets</desc></lesson>
        <e m="1"><o>cat</o><t>purrs &amp; naps</t></e><e><o>owl</o><t>hibou</t></e></kvtml>"#,
    ];
    assert_all_read(&texts, "cat/purrs & naps/Pets | owl/hibou");
    assert_eq!(refusal("<kvtml>\n<e></o>"), FileError::DamagedXml { line: 2 });
}

/// Each sheet's name, and its rows from cell B3 on.
fn workbook(sheets: &[(&str, &[[&str; 2]])]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(2, 1, rows.iter().copied()).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_reads_as_its_sheet() {
    let rows = [["Week 3", ""], ["Word", "Meaning"], ["cat", "purrs,\nnaps"], ["r2d2", ""]];
    let file = workbook(&[("Empty", &[]), ("Read me", &[["Made by", "Ann"]]), ("Pets", &rows)]);
    assert_eq!(read(&file), "cat/purrs, naps");
    assert_eq!(reading(&file).skipped().map(|(line, _)| line).collect::<Vec<_>>(), [3, 6]);
    assert_eq!(refusal(&file[..file.len() / 2]), FileError::NotAList(FileKind::Archive));

    let ods = read(include_bytes!("files/sheet.ods"));
    assert!(
        ods.starts_with("anchor/holds a ship still | ")
            && ods.ends_with(" | lantern/a light to carry")
    );
}

#[test]
fn several_sheets_are_a_doubt() {
    let file = workbook(&[("Pets", &[["cat", "purrs"]]), ("Birds", &[["owl", "hoots"]])]);
    let first = reading(&file);
    assert_eq!(
        (first.doubt, first.sheets),
        (Some(Doubt::WhichSheet), vec!["Pets".into(), "Birds".into()])
    );
    let sheet = |name: &str| Options { sheet: Some(name.into()), ..Options::default() };
    assert_eq!(read_with(&file, &sheet("birds")), "owl/hoots");
    assert_eq!(
        parlour_wordfile::read(&file, &sheet("Fish")),
        Err(FileError::NoSuchSheet("Fish".into()))
    );
}

#[test]
fn files_that_are_no_list_are_refused() {
    let noise: Vec<u8> =
        (0..4000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    assert_eq!(refusal(noise), FileError::NotAList(FileKind::Binary));
    assert_eq!(refusal("%PDF-1.7"), FileError::NotAList(FileKind::Pdf));
    assert_eq!(refusal("[\n  {\"word\": \"cat\"}\n]"), FileError::NotAList(FileKind::Code));
    assert_eq!(refusal(vec![b'a'; MAX_BYTES + 1]), FileError::TooLarge);
    assert_eq!(read(""), "");
}
