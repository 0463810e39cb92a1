//! A file of any format as rows of cells.

use std::ops::RangeInclusive;

use parlour_decode::Encoding;
use parlour_words::MAX_LIST_WORDS;

use crate::error::{FileError, MAX_CELLS};
use crate::reading::Doubt;
use crate::separator::Separator;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// What the format itself says of the columns. Such a file has no titles or headings.
    pub fields: Option<Fields>,
    /// `None` where the format does not say.
    pub is_html: Option<bool>,
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    pub doubt: Option<Doubt>,
    last_line: usize,
    cells: usize,
}

#[derive(Default)]
pub struct Fields {
    /// How many rows at the top describe the file.
    pub preamble: usize,
    /// Columns that are neither the word nor its clue.
    pub reserved: Vec<usize>,
    pub category: Option<usize>,
}

pub struct Row {
    pub line: usize,
    /// It is the first row, or follows a blank line.
    pub opens_block: bool,
    /// Trimmed, without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Table {
    /// Adds the row on these lines, unless it is blank.
    pub fn push(
        &mut self,
        lines: RangeInclusive<usize>,
        mut cells: Vec<String>,
    ) -> Result<(), FileError> {
        self.cells += cells.len();
        if self.cells > MAX_CELLS {
            return Err(FileError::TooManyCells);
        }
        tidy(&mut cells);
        if !cells.is_empty() {
            let (line, last_line) = lines.into_inner();
            let opens_block = self.rows.is_empty() || line > self.last_line + 1;
            self.rows.push(Row { line, opens_block, cells });
            self.last_line = last_line;
        }
        // An export of the longest list has a header too.
        if self.rows.len() > MAX_LIST_WORDS + 1 { Err(FileError::TooManyWords) } else { Ok(()) }
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn first_filled(&self) -> &str {
        self.filled().next().unwrap_or("")
    }

    /// Whether it has one cell at most.
    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    pub fn rewrite(&mut self, change: impl Fn(&str) -> String) {
        self.cells.iter_mut().for_each(|cell| *cell = change(cell));
        tidy(&mut self.cells);
    }
}

fn tidy(cells: &mut Vec<String>) {
    for cell in cells.iter_mut() {
        // Files that were joined have a byte-order mark in the middle.
        let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if trimmed.len() < cell.len() {
            *cell = trimmed.to_owned();
        }
    }
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_refuses_too_many_rows_or_cells() {
        let mut table = Table::default();
        let refused =
            (1..).find_map(|line| Some(line).zip(table.push(line..=line, vec!["a".into()]).err()));
        assert_eq!(refused, Some((MAX_LIST_WORDS + 2, FileError::TooManyWords)));
        assert_eq!(
            Table::default().push(1..=1, vec![String::new(); MAX_CELLS + 1]),
            Err(FileError::TooManyCells)
        );
    }
}
