//! Reading a word list as people save it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Entry, Language, Word, decode_text};

pub const MAX_LIST_BYTES: usize = 32 << 20;
pub const MAX_LIST_WORDS: usize = 500_000;

/// What a file holds. It may hold no words at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadList {
    /// In the file's order, each word once.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

/// A line that is not blank and gave no word.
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
    #[error("this is {0}, not text: save it as CSV or plain text first")]
    NotText(&'static str),
}

/// Reads one word a line, or columns of word, clue and category.
pub fn read_list(bytes: &[u8]) -> Result<ReadList, ListError> {
    if bytes.len() > MAX_LIST_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = decode_text(bytes);
    let language = Language::detect([text.as_str()]);
    let mut list = ReadList::default();
    let mut first_lines = BTreeMap::new();
    for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty()) {
        let mut cells = row.split([',', ';', '\t']);
        let mut cell = || cells.next().unwrap_or("");
        let entry = Word::in_language(cell(), language)
            .map_err(|error| error.to_string())
            .and_then(|word| Entry::new(word, cell(), cell()).map_err(|error| error.to_string()))
            .and_then(|entry| match *first_lines.entry(entry.word.clone()).or_insert(line) {
                first if first == line => Ok(entry),
                first => Err(format!("it repeats line {first}")),
            });
        match entry {
            Ok(entry) => list.entries.push(entry),
            Err(reason) => list.skipped.push(Skipped { line, reason }),
        }
        if list.entries.len() > MAX_LIST_WORDS {
            return Err(ListError::TooManyWords);
        }
    }
    Ok(list)
}
