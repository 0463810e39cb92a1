//! Recognising the row that names the columns.

use super::guess::{self, Guess};
use super::names::{self, Name};
use super::role::Role;
use super::title;
use crate::columns::Columns;
use crate::reading::Doubt;
use crate::table::Row;

/// A header lies within this many rows of the top.
const DEEPEST: usize = 12;

pub struct Header {
    /// Its place among the rows.
    pub index: usize,
    word: usize,
    clue: Option<usize>,
    category: Option<usize>,
    names: Vec<Name>,
}

pub fn find(rows: &[Row]) -> Option<Header> {
    let top = || rows.iter().take(DEEPEST).enumerate();
    let headers = || top().filter_map(|(index, row)| Header::read(index, row));
    let is_at_the_top = |header: &Header| {
        let (row, below) = (&rows[header.index], &rows[header.index + 1..]);
        let is_title =
            |above: &Row| is_unnamed(above) || title::could_be_above_header(above, row, below);
        rows[..header.index].iter().all(is_title) && !is_list_of_languages(row, below)
    };
    headers().find(|header| header.role() == Role::Description || is_at_the_top(header))
}

/// "Unnamed: 0" and "Column1" are what programs write for want of a header.
pub fn is_unnamed(row: &Row) -> bool {
    row.filled().all(|cell| names::of_column(cell) == Name::Unnamed)
}

/// Whether the first row has capitals where those below have none, as "Animal,Sound" has.
pub fn is_in_capitals(rows: &[&Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_name = |cell: &str| title::starts_large(cell) && cell.split(' ').count() <= 3;
    let is_small = |row: &&Row| !title::starts_large(title::first_cell(row));
    !first.is_lone() && first.filled().all(is_name) && below.len() > 1 && below.iter().all(is_small)
}

fn is_list_of_languages(row: &Row, below: &[Row]) -> bool {
    let is_language = |row: &Row| names::of_column(row.first_filled()) == Name::Language;
    is_language(row)
        && below.iter().take(DEEPEST).any(|other| other.cells != row.cells && is_language(other))
}

impl Header {
    fn read(index: usize, row: &Row) -> Option<Self> {
        let names: Vec<Name> =
            row.cells.iter().take(guess::MOST_COLUMNS).map(|cell| names::of_column(cell)).collect();
        let find = |wanted: Name| names.iter().position(|name| *name == wanted);
        let is_language =
            |column: &usize| matches!(names[*column], Name::Language | Name::LanguageCode);
        let languages: Vec<usize> = (0..names.len()).filter(is_language).collect();
        let (clue, category) = (find(Name::Clue), find(Name::Category));

        let word = if clue.or(category).is_some() {
            find(Name::Word).or(find(Name::WordAmongOthers)).or(find(Name::Language))?
        } else if row.filled().all(|cell| cell.split(' ').count() <= 2) {
            find(Name::Word).or(languages.first().copied().filter(|_| languages.len() > 1))?
        } else {
            return None;
        };
        // "Spanish word,English word" names a word and its translation too.
        let is_translation = |column: &usize| {
            let is_other_word =
                names[*column] == Name::Word && names::has_language(row.cell(*column));
            *column != word && (is_language(column) || is_other_word)
        };
        let clue = clue.or_else(|| (0..names.len()).find(is_translation));
        Some(Self { index, word, clue, category, names })
    }

    /// It is beyond doubt if it could not be a word and its clue.
    pub fn role(&self) -> Role {
        let has = |wanted: [Name; 2]| self.names.iter().any(|name| wanted.contains(name));
        let is_sure = has([Name::Word, Name::WordAmongOthers]) && has([Name::Clue, Name::Category]);
        if is_sure { Role::Description } else { Role::Header }
    }

    pub fn names_category(&self) -> bool {
        self.category.is_some()
    }

    /// The columns that it names. A header that says only "Word" leaves them to the rows below.
    pub fn guess(&self, below: &[&Row]) -> Guess {
        let Self { word, clue, category, .. } = *self;
        let named = || self.names.iter().filter(|name| **name != Name::Unnamed);
        if clue.is_none() && named().all(|name| *name == Name::Word) {
            let guess = if named().count() > 1 { Guess::GRID } else { guess::columns(below) };
            if !matches!(guess.columns, Columns::Table { word: guessed, .. } if guessed != word) {
                return guess;
            }
        }
        let is_clue_last = clue == Some(self.names.len() - 1);
        let width = if is_clue_last { 0 } else { guess::usual_width(below) }.max(self.names.len());
        // One "Word" may head several columns, as a merged cell does.
        let is_beside = |row: &&&Row| row.cell(word + 1).contains(char::is_alphabetic);
        let spreads = clue.is_none() && self.names.get(word + 1) == Some(&Name::Unnamed);
        let doubt = below
            .iter()
            .find(is_beside)
            .filter(|_| spreads)
            .map(|row| Doubt::GridOrTable { line: row.line });
        Guess { columns: Columns::Table { word, clue, category }, width, doubt }
    }
}
