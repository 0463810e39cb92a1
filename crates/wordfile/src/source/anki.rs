//! Anki's "Notes in Plain Text". Lines such as `#separator:tab` at the top describe the columns.

use super::{split, vote};
use crate::error::FileError;
use crate::options::{Options, Quotes};
use crate::separator::Separator;
use crate::table::{Fields, Table};

const SEPARATORS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("colon", ":"),
    ("space", " "),
];

#[derive(Default)]
pub struct Header {
    separator: Option<Separator>,
    is_html: Option<bool>,
    fields: Fields,
}

impl Header {
    /// `None` if the text does not begin as Anki's do.
    pub fn of(text: &str) -> Option<Self> {
        let (mut header, mut is_anki) = (Self::default(), false);
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        for line in lines.map_while(|line| line.strip_prefix('#')) {
            // A note's guid may begin with a hash too, but it is no key of plain words.
            let is_key = |key: &str| key.chars().all(|c| c.is_alphabetic() || c == ' ');
            let Some((key, value)) = line.split_once(':').filter(|(key, _)| is_key(key)) else {
                break;
            };
            header.fields.preamble += 1;
            is_anki |= header.learn(&key.trim().to_lowercase(), value);
        }
        is_anki.then_some(header)
    }

    /// Whether the key is one that only Anki writes.
    fn learn(&mut self, key: &str, value: &str) -> bool {
        // A spreadsheet pads the line with empty cells.
        let name = value.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let column = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match key {
            "separator" => {
                let named = SEPARATORS.iter().find(|(known, _)| *known == name);
                self.separator = Some(Separator::text(named.map_or(value, |(_, text)| text)));
            }
            "html" => self.is_html = Some(name == "true"),
            "deck column" => self.fields.category = column,
            "guid column" | "notetype column" | "tags column" => {
                self.fields.reserved.extend(column)
            }
            _ => return false,
        }
        true
    }
}

pub fn read(text: &str, header: Header, options: &Options) -> Result<Table, FileError> {
    // A spreadsheet may have saved the notes again with another separator than the header names.
    let is_used =
        |named: &Separator| text.lines().any(|line| !line.starts_with('#') && named.is_in(line));
    let separator = options.separator.clone().or(header.separator.filter(is_used));
    let separator = separator.unwrap_or_else(|| vote::separator(text));
    let mut table = split::read(text, separator, options.quotes.or(Some(Quotes::SpanLines)))?;
    // The category is the innermost deck of a path such as "School::Autumn".
    for deck in table.rows.iter_mut().filter_map(|row| row.cells.get_mut(header.fields.category?)) {
        *deck = deck.rsplit("::").next().unwrap_or_default().to_owned();
    }
    (table.is_html, table.fields) = (header.is_html, Some(header.fields));
    Ok(table)
}
