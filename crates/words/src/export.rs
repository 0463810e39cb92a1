//! Writing a list as CSV that a spreadsheet cannot mistake for formulas.

use crate::Entry;

/// A file that [`crate::read_list`] reads back unchanged. Its BOM tells Excel that it is UTF-8.
pub fn to_csv(entries: &[Entry]) -> String {
    let mut csv = String::from("\u{FEFF}word,clue,category\r\n");
    for entry in entries {
        let cells = [Some(entry.word.as_str()), entry.clue.as_deref(), entry.category.as_deref()];
        csv += &cells.map(|cell| cell.map_or_else(String::new, quoted)).join(",");
        csv += "\r\n";
    }
    csv
}

fn quoted(cell: &str) -> String {
    let defused = map_formulas(cell, |formula| format!("'{formula}"));
    format!("\"{}\"", defused.replace('"', "\"\""))
}

/// Takes off the apostrophes that the export put before formulas.
pub(crate) fn without_guards(cell: &str) -> String {
    map_formulas(cell, |formula| formula.strip_prefix('\'').unwrap_or(formula).to_owned())
}

/// In much of Europe a spreadsheet starts a new cell at every semicolon, quoted or not.
fn map_formulas(cell: &str, change: impl Fn(&str) -> String) -> String {
    let is_formula =
        |text: &str| text.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@']);
    let piece = |text: &str| if is_formula(text) { change(text) } else { text.to_owned() };
    cell.split_inclusive(';').map(piece).collect()
}
