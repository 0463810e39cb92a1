//! An apostrophe keeps a spreadsheet from running a cell of a CSV file as a formula.

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn add(cell: &str) -> String {
    map_formulas(cell, |formula| format!("'{formula}"))
}

pub fn remove(cell: &str) -> String {
    map_formulas(cell, |formula| formula.strip_prefix('\'').unwrap_or(formula).to_owned())
}

/// In much of Europe a spreadsheet starts a new cell at every semicolon, quoted or not.
fn map_formulas(cell: &str, change: impl Fn(&str) -> String) -> String {
    let is_passed_over = |c: char| c.is_whitespace() || matches!(c, '\'' | '"');
    let is_formula =
        |text: &str| text.trim_start_matches(is_passed_over).starts_with(FORMULA_SIGNS);
    let piece = |text: &str| if is_formula(text) { change(text) } else { text.to_owned() };
    cell.split_inclusive(';').map(piece).collect()
}
