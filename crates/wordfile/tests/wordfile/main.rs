mod doubts;
mod encodings;
mod formats;
mod properties;
mod typed;
mod writing;

use parlour_wordfile::{Options, Reading};
use parlour_words::Entry;
use proptest::test_runner::{Config, RngSeed};

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    parlour_wordfile::read(bytes.as_ref(), &Options::default()).unwrap()
}

/// The entries of a file that leaves no doubt, as `word/clue/category`, parted by " | ".
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, &Options::default())
}

#[track_caller]
fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let reading = parlour_wordfile::read(bytes.as_ref(), options).unwrap();
    assert_eq!(reading.doubt, None, "{}", String::from_utf8_lossy(bytes.as_ref()));
    let show = |entry: &Entry| {
        let cells = [Some(entry.word.to_string()), entry.clue.clone(), entry.category.clone()];
        cells.map(Option::unwrap_or_default).join("/").trim_end_matches('/').to_owned()
    };
    reading.entries().map(show).collect::<Vec<_>>().join(" | ")
}

/// Names every text that is misread, not only the first.
#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    assert_each_reads(&texts.iter().map(|text| (*text, expected)).collect::<Vec<_>>());
}

#[track_caller]
fn assert_each_reads(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter(|(text, expected)| read(text) != *expected);
    let misread: Vec<String> =
        misread.map(|(text, _)| format!("{text:?} gave {}", read(text))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..Config::default() }
}
