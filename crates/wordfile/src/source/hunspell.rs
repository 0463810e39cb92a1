//! A Hunspell `.dic` file: a count, then lines such as `anchor/SM po:noun`.

use crate::error::FileError;
use crate::table::{Fields, Table};

pub fn is_dictionary(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let count = lines.next().and_then(|line| line.split(['#', '\t', '/']).next());
    let Some(Ok(count)) = count.map(|count| count.trim().parse::<usize>()) else { return false };
    let has_flags = |line: &str| {
        let stem_and_flags = line.split_whitespace().next().and_then(|first| first.split_once('/'));
        stem_and_flags.is_some_and(|(stem, _)| stem.ends_with(char::is_alphabetic))
    };
    let is_stem = |line: &str| !line.contains([',', ';', '\t']);
    lines.clone().any(has_flags) || lines.clone().all(is_stem) && lines.count() == count
}

pub fn read(text: &str) -> Result<Table, FileError> {
    let mut table = Table::default();
    for (line, text) in (1..).zip(text.lines()) {
        let is_comment = text.starts_with(['\t', '#']);
        let cell =
            if is_comment { format!("# {}", text.trim_matches(['\t', '#'])) } else { stem(text) };
        table.push(line..=line, vec![cell])?;
    }
    (table.is_html, table.fields) =
        (Some(false), Some(Fields { preamble: 1, ..Fields::default() }));
    Ok(table)
}

/// What comes before the flags and the fields such as `po:noun`.
fn stem(line: &str) -> String {
    let is_flags = |&(at, _): &(usize, &str)| !line[..at].ends_with('\\');
    let end = line.match_indices(['/', '\t']).find(is_flags).map_or(line.len(), |(at, _)| at);
    let is_field = |part: &&str| part.chars().nth(2) == Some(':') || part.starts_with('#');
    line[..end].split(' ').take_while(|part| !is_field(part)).collect::<Vec<_>>().join(" ")
}
