//! What the rows and columns of a table are for.

mod guess;
mod header;
mod headings;
mod names;
mod profile;
mod role;
mod title;

use crate::columns::Columns;
use crate::options::Options;
use crate::reading::Doubt;
use crate::table::{Fields, Row, Table};
use guess::Guess;
use header::Header;
pub use headings::heading_name;
pub use role::Role;

/// The columns are judged from this many rows.
const SAMPLE_ROWS: usize = 200;

pub struct Layout {
    /// One for each row.
    pub roles: Vec<Role>,
    pub columns: Columns,
    /// A row with more cells than this has separators in its clue.
    pub width: usize,
    pub doubt: Option<Doubt>,
}

impl Layout {
    pub fn of(table: &Table, options: &Options) -> Self {
        let rows = &table.rows;
        let (roles, guess) = match &table.fields {
            Some(fields) => declared(rows, fields),
            None if options.every_line => {
                let roles = vec![Role::Words; rows.len()];
                let guess = guess::columns(&sample(rows, &roles));
                (roles, guess)
            }
            None => typed(rows, options.columns),
        };
        let Guess { columns, width, doubt } = match options.columns {
            Some(chosen) if chosen != guess.columns => guess::chosen(chosen, &sample(rows, &roles)),
            _ => guess,
        };
        Self { roles, columns, width, doubt: doubt.filter(|_| options.columns.is_none()) }
    }

    /// The first text in each column of words.
    pub fn first_cells(&self, rows: &[Row]) -> Vec<String> {
        let sample = sample(rows, &self.roles);
        let first =
            |column| sample.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
        (0..guess::column_count(&sample))
            .map(|column| first(column).unwrap_or("").to_owned())
            .collect()
    }
}

/// Flash cards come with HTML and no header. Under a header, as in an export, a clue is plain text.
pub fn looks_like_html(rows: &[Row]) -> bool {
    let is_html =
        |cell: &str| ["</", "<br", "&nbsp;", "[sound:"].iter().any(|it| cell.contains(it));
    header::find(rows).is_none() && rows.iter().flat_map(Row::filled).any(is_html)
}

fn sample<'a>(rows: &'a [Row], roles: &[Role]) -> Vec<&'a Row> {
    let with_words = rows.iter().zip(roles).filter(|(_, role)| **role == Role::Words);
    with_words.map(|(row, _)| row).take(SAMPLE_ROWS).collect()
}

/// The layout of a format that says what its columns are.
fn declared(rows: &[Row], fields: &Fields) -> (Vec<Role>, Guess) {
    let role = |(index, row): (usize, &Row)| match index < fields.preamble {
        true => Role::Description,
        false if title::is_comment(row) && row.is_lone() => Role::Comment,
        false => Role::Words,
    };
    let roles: Vec<Role> = rows.iter().enumerate().map(role).collect();
    let guess = guess::among_fields(&sample(rows, &roles), fields);
    (roles, guess)
}

/// The layout of a table that a person made.
fn typed(rows: &[Row], chosen: Option<Columns>) -> (Vec<Role>, Guess) {
    let header = header::find(rows);
    let mut roles = plain_roles(rows, header.as_ref());
    if !header.as_ref().is_some_and(Header::names_category) {
        headings::mark(rows, &mut roles);
    }
    let mut guess = match &header {
        Some(header) => header.guess(&sample(rows, &roles)),
        None => guess::columns(&sample(rows, &roles)),
    };
    let is_wide_heading =
        |(row, role): (&Row, &Role)| *role == Role::Heading && headings::is_wide(row);
    if rows.iter().zip(&roles).any(is_wide_heading) {
        guess = Guess::GRID;
    }
    // Capitals over small letters name the columns: those of a grid are its categories.
    if header.is_none()
        && let Some(first) = roles.iter().position(|role| *role == Role::Words)
        && header::is_in_capitals(&sample(rows, &roles))
    {
        roles[first] = Role::Header;
        guess = guess::under_unknown_names(&sample(rows, &roles));
        if chosen.unwrap_or(guess.columns) == Columns::Grid {
            roles[first] = Role::Heading;
        }
    }
    (roles, guess)
}

/// Every role but that of a heading.
fn plain_roles(rows: &[Row], header: Option<&Header>) -> Vec<Role> {
    let top = header.map_or_else(|| title::length(rows), |header| header.index);
    let role = |(index, row): (usize, &Row)| match header {
        Some(header) if index == top => header.role(),
        // Pages that were joined repeat their header.
        Some(header) if !row.is_lone() && row.cells == rows[top].cells => header.role(),
        _ if index < top && header::is_unnamed(row) => Role::Header,
        _ if index < top => Role::Title,
        _ if title::is_comment(row) => Role::Comment,
        _ => Role::Words,
    };
    rows.iter().enumerate().map(role).collect()
}
