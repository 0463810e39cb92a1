use parlour_decode::Encoding;
use parlour_words::{Entry, EntryError, Word, WordError};

use crate::columns::Columns;
use crate::separator::Separator;

/// What a file holds, and how it was read. It may hold no words at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Every row that is not blank, in order. A row of a grid comes once for each word.
    pub rows: Vec<ReadRow>,
    /// Set where another reading is as likely, so that the user has to choose.
    pub doubt: Option<Doubt>,
    pub columns: Columns,
    /// A sample of each column, to choose the columns by.
    pub first_cells: Vec<String>,
    /// `None` for a workbook.
    pub encoding: Option<&'static Encoding>,
    /// `None` for a format that has cells of its own.
    pub separator: Option<Separator>,
    /// The sheet that was read, if it is a workbook.
    pub sheet: Option<String>,
    /// A workbook's sheets that have anything in them.
    pub sheets: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadRow {
    /// Counted from 1.
    pub line: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Entry(Entry),
    /// The category of the words beneath it.
    Heading(String),
    /// It beyond doubt describes the file, as "word,clue" and "#separator:tab" do.
    Description(String),
    Skipped {
        text: String,
        why: Skip,
    },
}

/// Why a row gave no word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    Title,
    Header,
    Comment,
    MissingWord,
    BadWord(WordError),
    BadText(EntryError),
    Duplicate { word: Word, first_line: usize },
}

/// A question that the file does not answer. One of the [`crate::Options`] settles each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Several sheets could be the list. The first was read.
    WhichSheet,
    /// The lines between two quotes may be rows of their own. They were read as one cell.
    OpenQuote { line: usize, closed_on: usize },
    /// Every cell could be a word. They were read as words with their clues.
    GridOrTable { line: usize },
    /// The second column looks more like the words than the first, and was read as the words.
    WhichIsTheWord { line: usize },
}

impl Reading {
    /// In the file's order, each word once.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().filter_map(|row| match &row.outcome {
            Outcome::Entry(entry) => Some(entry),
            _ => None,
        })
    }

    /// Each with its line.
    pub fn skipped(&self) -> impl Iterator<Item = (usize, &Skip)> {
        self.rows.iter().filter_map(|row| match &row.outcome {
            Outcome::Skipped { why, .. } => Some((row.line, why)),
            _ => None,
        })
    }
}
