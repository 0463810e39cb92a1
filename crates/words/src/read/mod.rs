//! Reading a word list as people save it.
//!
//! The text is split into [`rows`] at the [`separator`] that most lines use. The first rows show
//! the [`layout`]: where the [`title`] and the [`header`] end, and what each column holds.

mod header;
mod layout;
mod rows;
mod separator;
mod title;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};

use serde::{Deserialize, Serialize};

use crate::export::without_guards;
use crate::{Entry, Language, Word, decode_text};
use layout::{Cells, Layout};
use rows::{Row, Rows};

pub const MAX_LIST_BYTES: usize = 32 << 20;
/// Skipped lines count towards it.
pub const MAX_LIST_WORDS: usize = 500_000;
const MAX_CELLS: usize = 5_000_000;

/// The rows that the layout is judged from.
const SAMPLE_ROWS: usize = 200;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, a document or a zip file"),
    (b"\xD0\xCF\x11\xE0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text document"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

/// What a file holds. It may hold no words at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadList {
    /// In the file's order, each word once.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

/// A line that gave no word, and is neither blank nor an unmistakable header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// Counted from 1.
    pub line: usize,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("the list is larger than {} MB", MAX_LIST_BYTES >> 20)]
    TooLarge,
    #[error("the list has more than {MAX_LIST_WORDS} words")]
    TooManyWords,
    #[error("the table has more than {MAX_CELLS} cells: remove the columns that are not needed")]
    TooManyCells,
    #[error("this is {0}, not a word list: save it as CSV or plain text first")]
    NotText(&'static str),
}

/// Reads one word a line, or columns of word, clue and category.
///
/// ```
/// let list = parlour_words::read_list(b"Week 3\r\nClue;Word\r\nHoots;OWL\r\n")?;
/// assert_eq!(list.entries[0].word.as_str(), "owl");
/// assert_eq!(list.skipped[0].reason, "it looks like a title");
/// # Ok::<(), parlour_words::ListError>(())
/// ```
pub fn read_list(bytes: &[u8]) -> Result<ReadList, ListError> {
    let text = text_of(bytes)?;
    let separator = separator::detect(&text);
    if separator.is_some_and(|separator| text.matches(separator).count() > MAX_CELLS) {
        return Err(ListError::TooManyCells);
    }
    let rows = Rows::new(&text, separator);
    let sample: Vec<Row> = rows.clone().take(SAMPLE_ROWS).collect();
    let layout = Layout::detect(&sample);

    let lines = rows.enumerate().flat_map(|(index, row)| layout.read(index, row));
    let lines: Vec<_> = lines.take(MAX_LIST_WORDS + 1).collect();
    if lines.len() > MAX_LIST_WORDS {
        return Err(ListError::TooManyWords);
    }
    let words = lines.iter().filter_map(|(_, cells)| Some(&*cells.as_ref().ok()?.word));
    let language = Language::detect(words);

    let mut list = ReadList::default();
    let mut first_lines = BTreeMap::new();
    for (line, cells) in lines {
        let entry = cells.map_err(str::to_owned).and_then(|cells| entry(&cells, language));
        match entry.and_then(|entry| unless_repeated(entry, line, &mut first_lines)) {
            Ok(entry) => list.entries.push(entry),
            Err(reason) => list.skipped.push(Skipped { line, reason }),
        }
    }
    Ok(list)
}

/// Decoded, with every kind of line end as `\n`.
fn text_of(bytes: &[u8]) -> Result<String, ListError> {
    if bytes.len() > MAX_LIST_BYTES {
        return Err(ListError::TooLarge);
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ListError::NotText(kind));
    }
    let text = decode_text(bytes);
    let is_binary =
        |c: &char| c.is_control() && !c.is_whitespace() || ('\u{E000}'..'\u{F900}').contains(c);
    if text.chars().take(1000).filter(is_binary).count() > 20 {
        return Err(ListError::NotText("binary data"));
    }
    let text = text.replace('\0', "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text.replace(['\r', '\u{B}', '\u{C}', '\u{1A}', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn entry(cells: &Cells, language: Language) -> Result<Entry, String> {
    let word = Word::in_language(&without_guards(&cells.word), language);
    let word = word.map_err(|error| error.to_string())?;
    Entry::new(word, &without_guards(&cells.clue), &without_guards(&cells.category))
        .map_err(|error| error.to_string())
}

fn unless_repeated(
    entry: Entry,
    line: usize,
    first_lines: &mut BTreeMap<Word, usize>,
) -> Result<Entry, String> {
    match first_lines.entry(entry.word.clone()) {
        Occupied(first) => Err(format!("“{}” is a duplicate of line {}", entry.word, first.get())),
        Vacant(first) => {
            first.insert(line);
            Ok(entry)
        }
    }
}
