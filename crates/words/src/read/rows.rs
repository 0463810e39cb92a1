//! Splitting text into rows and cells.
//!
//! A strict CSV parser lets one stray quote swallow the rest of a typed list. Here a quote counts
//! only if its partner ends a cell, and it may follow spaces.

use std::borrow::Cow;

/// A line, or several if a quoted cell spans them. It has a cell that is not empty.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Trimmed, without the empty ones at the end.
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn is_comment(&self) -> bool {
        self.cell(0).starts_with('#') || self.cell(0).starts_with("//")
    }
}

#[derive(Clone)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Option<char>) -> Self {
        Self { rest: text, line: 1, separator: separator.unwrap_or('\n') }
    }

    fn row(&mut self) -> Row<'a> {
        let (start, line) = (self.rest, self.line);
        let mut cells = Vec::new();
        loop {
            cells.push(self.quoted_cell().unwrap_or_else(|| self.plain_cell()));
            let mut after = self.rest.chars();
            let end = after.next();
            self.rest = after.as_str();
            if matches!(end, None | Some('\n')) {
                break;
            }
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let text = &start[..start.len() - self.rest.len()];
        self.line += text.matches('\n').count();
        Row { line, text: trim(text), cells }
    }

    fn plain_cell(&mut self) -> Cow<'a, str> {
        let end = self.rest.find([self.separator, '\n']).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        trim(cell).into()
    }

    fn quoted_cell(&mut self) -> Option<Cow<'a, str>> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end..].starts_with("\"\"") {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let rest = inside[end + 1..].trim_start_matches(' ');
        if !rest.is_empty() && !rest.starts_with([self.separator, '\n']) {
            return None;
        }
        self.rest = rest;
        let cell = trim(&inside[..end]);
        Some(if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() })
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            let row = self.row();
            if !row.cells.is_empty() {
                return Some(row);
            }
        }
        None
    }
}

/// Files that were joined have a BOM in the middle.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}
