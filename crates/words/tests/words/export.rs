use std::collections::BTreeSet;

use parlour_words::{Entry, ReadList, Word, read_list, to_csv};
use proptest::prelude::*;

use crate::{seeded, word};

fn any_entries() -> impl Strategy<Value = Vec<Entry>> {
    let text = || "(clue|category|[aÉ=+@'\",;#|\t\n -]){0,5}";
    let row = ("(word|[aıσ',.: -]){1,5}", text(), text());
    proptest::collection::vec(row, 0..8).prop_map(|rows| {
        let entry = |(word, clue, category): (String, String, String)| {
            Entry::new(Word::new(&word).ok()?, &clue, &category).ok()
        };
        let mut seen = BTreeSet::new();
        rows.into_iter().filter_map(entry).filter(|entry| seen.insert(entry.word.clone())).collect()
    })
}

#[test]
fn the_format_never_changes() {
    let entries = [Entry::new(word("-ing"), "=1+\"1\"", "").unwrap(), word("'tis").into()];
    let csv = "\u{FEFF}word,clue,category\r\n\"'-ing\",\"'=1+\"\"1\"\"\",\r\n\"'tis\",,\r\n";
    assert_eq!(to_csv(&entries), csv);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_export_imports_unchanged(entries in any_entries()) {
        let list = read_list(to_csv(&entries).as_bytes())?;
        prop_assert_eq!(list, ReadList { entries, skipped: Vec::new() });
    }

    #[test]
    fn no_spreadsheet_sees_a_formula(entries in any_entries(), separator in "[,;]") {
        let csv = to_csv(&entries);
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator.as_bytes()[0]).flexible(separator == ";");
        for record in reader.from_reader(csv.as_bytes()).records() {
            prop_assert!(record?.iter().all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])));
        }
    }
}
