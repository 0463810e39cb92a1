//! What the rows and columns of a file are for.

use std::borrow::Cow;

use super::header::{self, Columns};
use super::rows::Row;
use super::title;
use crate::Word;

/// The text of one entry.
#[derive(Default)]
pub struct Cells<'a> {
    pub word: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    pub category: Cow<'a, str>,
}

/// A line's number, and its entry or why it has none.
pub type Line<'a> = (usize, Result<Cells<'a>, &'static str>);

pub struct Layout<'a> {
    title_rows: usize,
    header: Option<Row<'a>>,
    /// `None` where every cell is a word, as in pasted text: "cat, dog, owl".
    columns: Option<Columns>,
}

impl<'a> Layout<'a> {
    pub fn detect(rows: &[Row<'a>]) -> Self {
        if let Some((index, columns)) = header::find(rows) {
            return Self {
                title_rows: index,
                header: Some(rows[index].clone()),
                columns: Some(columns),
            };
        }
        let title_rows = title::length(rows);
        let body = &rows[title_rows..];
        Self {
            title_rows,
            header: None,
            columns: (!is_run_of_words(body)).then(|| unnamed_columns(body)),
        }
    }

    /// What the row at `index` holds.
    pub fn read(&self, index: usize, row: Row<'a>) -> Vec<Line<'a>> {
        let line = row.line;
        let is_header = self.header.as_ref().is_some_and(|header| header.text == row.text);
        let skipped = match self.columns {
            _ if index < self.title_rows => "it looks like a title",
            Some(columns) if is_header && columns.are_unmistakable() => return Vec::new(),
            _ if is_header && index == self.title_rows => "it looks like a header",
            _ if row.is_comment() => "it is a comment",
            Some(columns) if row.cell(columns.word).is_empty() => "its word is missing",
            Some(columns) => return vec![(line, Ok(self.cells(row, columns)))],
            None => {
                let words = row.cells.into_iter().filter(|cell| !cell.is_empty());
                let entry = |cell| Cells { word: bare_word(cell), ..Cells::default() };
                return words.map(|cell| (line, Ok(entry(cell)))).collect();
            }
        };
        vec![(line, Err(skipped))]
    }

    fn cells(&self, mut row: Row<'a>, columns: Columns) -> Cells<'a> {
        // Cells past the header come from a typed clue with separators in it.
        let last = self.header.as_ref().map(|header| header.cells.len() - 1);
        if let Some(last) =
            last.filter(|&last| columns.clue == Some(last) && row.cells.len() > last + 1)
        {
            row.cells[last] = row.cells[last..].join(", ").into();
        }
        let mut take = |column: Option<usize>| {
            column
                .and_then(|column| row.cells.get_mut(column))
                .map(std::mem::take)
                .unwrap_or_default()
        };
        Cells {
            word: bare_word(take(Some(columns.word))),
            clue: take(columns.clue),
            category: take(columns.category),
        }
    }
}

/// Single words only, and too many in a row to be a word, a clue and a category.
fn is_run_of_words(rows: &[Row]) -> bool {
    let least = if rows.len() == 1 { 3 } else { 4 };
    let (cells, words) = rows.iter().flat_map(Row::filled).fold((0, 0), |(cells, words), cell| {
        (cells + 1, words + usize::from(!cell.contains(' ') && Word::new(cell).is_ok()))
    });
    rows.iter().any(|row| row.filled().count() >= least) && 5 * words >= 4 * cells
}

/// The words are in the first column that is neither empty nor a numbering.
fn unnamed_columns(rows: &[Row]) -> Columns {
    let has_letters = |column: &usize| {
        let texts = rows.iter().filter(|row| row.cell(*column).contains(char::is_alphabetic));
        2 * texts.count() > rows.len()
    };
    let word = (0..10).find(has_letters).unwrap_or(0);
    Columns { word, clue: Some(word + 1), category: Some(word + 2) }
}

fn bare_word(cell: Cow<str>) -> Cow<str> {
    let bare = without_bullet(&cell).trim_matches(['"', '“', '”', '„', '«', '»']);
    if bare.len() == cell.len() { cell } else { bare.to_owned().into() }
}

/// Without the "3." or "•" of a list pasted from a document.
pub fn without_bullet(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(['•', '*', '◦', '▪']).or_else(|| text.strip_prefix("- "))
    };
    rest.unwrap_or(text).trim_start()
}
