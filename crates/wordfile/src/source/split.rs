//! Splitting text into rows and cells.
//!
//! A strict CSV parser lets one stray quote swallow the rest of a typed list. Here a quote counts
//! only if its partner ends a cell, and the lines between the two do not read as rows.

use crate::error::{FileError, MAX_CELLS};
use crate::options::Quotes;
use crate::reading::Doubt;
use crate::separator::Separator;
use crate::table::Table;
use crate::{guard, markup};

/// A line that starts with more words than this is the rest of a sentence, not a row.
const MOST_WORDS_IN_A_WORD: usize = 3;

pub fn read(text: &str, separator: Separator, quotes: Option<Quotes>) -> Result<Table, FileError> {
    let mut table = Table::default();
    let mut splitter = Splitter { rest: text, line: 1, separator: &separator, quotes, doubt: None };
    while !splitter.rest.is_empty() {
        let first_line = splitter.line;
        let cells = splitter.row()?;
        table.push(first_line..=splitter.line, cells)?;
        splitter.line += 1;
    }
    table.doubt = splitter.doubt;
    table.separator = Some(separator);
    Ok(table)
}

struct Splitter<'a> {
    rest: &'a str,
    line: usize,
    separator: &'a Separator,
    quotes: Option<Quotes>,
    doubt: Option<Doubt>,
}

impl<'a> Splitter<'a> {
    fn row(&mut self) -> Result<Vec<String>, FileError> {
        if matches!(self.separator, Separator::Space | Separator::WideSpace | Separator::Dash) {
            self.rest = self.rest.trim_start_matches([' ', '\t']);
        }
        let mut cells = Vec::new();
        while cells.len() <= MAX_CELLS {
            let cell = self.quoted_cell().unwrap_or_else(|| self.plain_cell().to_owned());
            cells.push(if cell.contains('\'') { guard::remove(&cell) } else { cell });
            let Some(length) = self.separator.length_at(self.rest) else {
                self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
                return Ok(cells);
            };
            self.rest = &self.rest[length..];
        }
        Err(FileError::TooManyCells)
    }

    fn plain_cell(&mut self) -> &'a str {
        let (cell, rest) = self.rest.split_at(self.plain_length(self.rest));
        self.rest = rest;
        cell
    }

    fn plain_length(&self, text: &str) -> usize {
        let mut end = 0;
        while let Some(c) = text[end..].chars().next().filter(|_| !self.ends_cell(&text[end..])) {
            // The comma in "equip (-ped, -ment)" parts nothing.
            let is_prose = |note: &&str| !note.replace(", ", "").contains([',', ';', '|', '\t']);
            let note = markup::note_length(&text[end..]).map(|length| &text[end..end + length]);
            end += note.filter(is_prose).map_or(c.len_utf8(), str::len);
        }
        end
    }

    fn ends_cell(&self, text: &str) -> bool {
        text.is_empty() || text.starts_with('\n') || self.separator.length_at(text).is_some()
    }

    fn quoted_cell(&mut self) -> Option<String> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end..].starts_with("\"\"") {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let (cell, after) = (&inside[..end], &inside[end + 1..]);
        let rest =
            [after, after.trim_start_matches(' ')].into_iter().find(|rest| self.ends_cell(rest))?;
        let line_ends = cell.matches('\n').count();
        if line_ends > 0 && !self.may_span(cell, line_ends) {
            return None;
        }
        (self.rest, self.line) = (rest, self.line + line_ends);
        Some(cell.replace("\"\"", "\""))
    }

    /// Whether quoted text of several lines is one cell. Notes a doubt where that is unclear.
    fn may_span(&mut self, cell: &str, line_ends: usize) -> bool {
        if let Some(quotes) = self.quotes {
            return quotes == Quotes::SpanLines;
        }
        let later_lines = || cell.lines().skip(1).filter(|line| !line.trim().is_empty());
        let rows = later_lines().filter(|line| self.reads_as_row(line)).count();
        // "small, furry" may as well be the second line of a clue.
        let is_plain_row = |line: &str| {
            self.reads_as_row(line) && !line[self.plain_length(line)..].starts_with(", ")
        };
        if *self.separator == Separator::None || rows > 0 && later_lines().all(is_plain_row) {
            return false;
        }
        if rows > 0 {
            self.doubt.get_or_insert(Doubt::OpenQuote {
                line: self.line,
                closed_on: self.line + line_ends,
            });
        }
        true
    }

    fn reads_as_row(&self, line: &str) -> bool {
        let (first_cell, rest) = line.split_at(self.plain_length(line));
        rest.chars().count() > 1 && first_cell.split_whitespace().count() <= MOST_WORDS_IN_A_WORD
    }
}
