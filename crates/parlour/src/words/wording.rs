//! What `parlour words` says about a file.

use parlour_wordfile::{Columns, Doubt, Outcome, ReadRow, Reading, Separator, Skip};

use crate::output::printable;

pub fn skip(why: &Skip) -> String {
    match why {
        Skip::Title => "it looks like a title".into(),
        Skip::Header => "it looks like a header".into(),
        Skip::Comment => "it is a comment".into(),
        Skip::MissingWord => "its word is missing".into(),
        Skip::BadWord(error) => error.to_string(),
        Skip::BadText(error) => error.to_string(),
        Skip::Duplicate { word, first_line } => {
            format!("“{word}” is a duplicate of line {first_line}")
        }
    }
}

/// The cause of a doubt, and the flags that settle it.
pub fn doubt(doubt: Doubt, reading: &Reading) -> (String, String) {
    match doubt {
        Doubt::WhichSheet => (
            format!("the workbook has several sheets: “{}”", reading.sheets.join("”, “")),
            "Choose one with --sheet NAME".into(),
        ),
        Doubt::OpenQuote { line, closed_on } => (
            format!("a quote opens on line {line} and closes only on line {closed_on}"),
            "Add --quotes stray if each line is a row, or --quotes multiline if they are one cell"
                .into(),
        ),
        Doubt::GridOrTable { line } => (
            format!("from line {line} on, every cell could be a word"),
            format!("Add --grid if so, or else --columns {}", column_list(reading)),
        ),
        Doubt::WhichIsTheWord { line } => (
            format!("from line {line} on, the clues seem to come before the words"),
            format!("Add --columns {} if so, or else --columns word,clue", column_list(reading)),
        ),
    }
}

/// A line for each row that gave no word, then one that says how the file was read.
pub fn remarks(reading: &Reading) -> String {
    let remark = |ReadRow { line, outcome }: &ReadRow| match outcome {
        Outcome::Skipped { why, .. } => Some(format!("Line {line} skipped: {}\n", skip(why))),
        Outcome::Heading(name) => Some(format!("Line {line} is a heading: “{name}”\n")),
        Outcome::Entry(_) | Outcome::Description(_) => None,
    };
    let flags = flags(reading).join(" ");
    reading.rows.iter().filter_map(remark).chain([format!("Read as with {flags}\n")]).collect()
}

/// The flags that would read the file as it was read.
fn flags(reading: &Reading) -> Vec<String> {
    let encoding = reading.encoding.map(|it| format!("--encoding {}", it.name().to_lowercase()));
    let sheet = reading.sheet.as_ref().map(|name| format!("--sheet '{}'", printable(name)));
    let separator = reading.separator.as_ref().map(|separator| match separator {
        Separator::None => "none".into(),
        Separator::Space => "space".into(),
        Separator::WideSpace => "spaces".into(),
        Separator::Dash => "dash".into(),
        Separator::Text(text) if text == "\t" => "tab".into(),
        Separator::Text(text) => format!("'{text}'"),
    });
    let columns = match reading.columns {
        Columns::Grid => "--grid".into(),
        Columns::Table { .. } => format!("--columns {}", column_list(reading)),
    };
    encoding
        .into_iter()
        .chain(sheet)
        .chain(separator.map(|it| format!("--separator {it}")))
        .chain([columns])
        .collect()
}

fn column_list(reading: &Reading) -> String {
    let Columns::Table { word, clue, category } = reading.columns else { return "word".into() };
    let name = |column| match Some(column) {
        _ if column == word => "word",
        it if it == clue => "clue",
        it if it == category => "category",
        _ => "skip",
    };
    (0..reading.first_cells.len().max(word + 1)).map(name).collect::<Vec<_>>().join(",")
}
