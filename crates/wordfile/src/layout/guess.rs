//! What the columns hold, where no header says.

use super::profile::Profile;
use crate::columns::Columns;
use crate::markup::bare_word;
use crate::reading::Doubt;
use crate::table::{Fields, Row};

/// Columns beyond these are read only in a grid.
pub const MOST_COLUMNS: usize = 100;
/// It takes this many cells in alphabetical order to show that they are all words.
const SORTED_CELLS: usize = 6;

pub struct Guess {
    pub columns: Columns,
    /// A row with more cells than this has separators in its clue.
    pub width: usize,
    pub doubt: Option<Doubt>,
}

impl Guess {
    pub const GRID: Self = Self { columns: Columns::Grid, width: usize::MAX, doubt: None };
}

pub fn columns(rows: &[&Row]) -> Guess {
    let profiles = profiles(rows);
    let texts = text_columns(&profiles);
    if is_grid(rows, &texts) {
        return Guess::GRID;
    }
    let mut guess = table(rows, &profiles);
    let is_one_case = texts.iter().all(|text| text.has_capitals() == texts[0].has_capitals());
    if texts.len() == 3 && texts[2].cells.len() >= 3 && is_one_case && could_be_grid(&texts, 1) {
        guess.doubt = Some(Doubt::GridOrTable { line: rows[0].line });
    }
    guess
}

/// "Animal,Sound" heads a table and "Animals,Fruit" a grid, and nothing tells the two apart.
pub fn under_unknown_names(rows: &[&Row]) -> Guess {
    let mut guess = columns(rows);
    let profiles = profiles(rows);
    let texts = text_columns(&profiles);
    if guess.columns != Columns::Grid && texts.len() > 1 && could_be_grid(&texts, 1) {
        guess.doubt = rows.first().map(|row| Doubt::GridOrTable { line: row.line });
    }
    guess
}

/// The word and its clue are the first two fields with text, as on the sides of a flash card.
pub fn among_fields(rows: &[&Row], fields: &Fields) -> Guess {
    let mut profiles = profiles(rows);
    profiles
        .retain(|it| !fields.reserved.contains(&it.column) && fields.category != Some(it.column));
    let mut texts = text_columns(&profiles).into_iter().map(|text| text.column);
    let columns = Columns::Table {
        word: texts.next().unwrap_or(0),
        clue: texts.next(),
        category: fields.category,
    };
    Guess { columns, width: usize::MAX, doubt: None }
}

/// The user's choice. A last clue takes in the rest of its row, unless every row has further cells.
pub fn chosen(columns: Columns, rows: &[&Row]) -> Guess {
    let Columns::Table { word, clue: Some(clue), category } = columns else {
        return Guess { columns, ..Guess::GRID };
    };
    let needed = 1 + word.max(clue).max(category.unwrap_or(0));
    let is_ragged =
        rows.iter().any(|row| (clue + 1..column_count(rows)).contains(&row.cells.len()));
    let width =
        if needed == clue + 1 && is_ragged { needed } else { needed.max(usual_width(rows)) };
    Guess { columns, width, doubt: None }
}

pub fn column_count(rows: &[&Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS)
}

/// The number of cells that most rows have.
pub fn usual_width(rows: &[&Row]) -> usize {
    let rows_with = |width: &usize| rows.iter().filter(|row| row.cells.len() == *width).count();
    (1..=column_count(rows)).rev().max_by_key(rows_with).unwrap_or(0)
}

/// Of the columns that are not empty.
fn profiles(rows: &[&Row]) -> Vec<Profile> {
    let all = (0..column_count(rows)).map(|column| Profile::of(rows, column));
    all.filter(|profile| !profile.cells.is_empty()).collect()
}

/// Those that are no numbering.
fn text_columns(profiles: &[Profile]) -> Vec<&Profile> {
    profiles.iter().filter(|profile| 2 * profile.lettered() > profile.cells.len()).collect()
}

fn could_be_grid(texts: &[&Profile], most_words: usize) -> bool {
    let all =
        Profile { column: 0, cells: texts.iter().flat_map(|text| text.cells.clone()).collect() };
    all.has_at_most(most_words) && !texts.iter().any(|text| text.repeats())
}

/// Too many words in a row to be a word, a clue and a category, or all in alphabetical order.
fn is_grid(rows: &[&Row], texts: &[&Profile]) -> bool {
    let is_one_case = || texts.iter().all(|text| text.has_capitals() == texts[0].has_capitals());
    let is_run = rows.len() == 1 && texts.len() >= 3 && is_one_case();
    let down = || texts.iter().flat_map(|text| &text.cells).map(|cell| cell.to_lowercase());
    let across = || {
        let cells = rows.iter().flat_map(|row| texts.iter().map(|text| row.cell(text.column)));
        cells.filter(|cell| !cell.is_empty()).map(|cell| bare_word(cell).to_lowercase())
    };
    let is_sorted = || down().is_sorted_by(|a, b| a < b) || across().is_sorted_by(|a, b| a < b);
    let is_full = || 2 * texts[1].cells.len() > texts[0].cells.len();
    match texts.len() {
        0 | 1 => false,
        2 | 3 => {
            could_be_grid(texts, 1)
                && (is_run || down().count() >= SORTED_CELLS && is_full() && is_sorted())
        }
        _ => could_be_grid(texts, 1) || could_be_grid(texts, 2) && is_one_case(),
    }
}

/// The word comes first and its clue next, but a column that repeats itself is the category.
fn table(rows: &[&Row], profiles: &[Profile]) -> Guess {
    let first =
        profiles.iter().position(|profile| 2 * profile.lettered() > rows.len()).unwrap_or(0);
    let is_text =
        |profile: &Profile| !profile.repeats() && 2 * profile.lettered() > profile.cells.len();
    let (word, clue, category) = match &profiles[first.min(profiles.len())..] {
        [] => return chosen(Columns::USUAL, rows),
        [category, word, rest @ ..] if category.repeats() && is_text(word) => {
            (word, rest.first(), Some(category))
        }
        [word, category, clue, ..] if category.repeats() && is_text(clue) => {
            (word, Some(clue), Some(category))
        }
        [word, clue, third, ..] if is_category(third, clue) => (word, Some(clue), Some(third)),
        [word, rest @ ..] => (word, rest.first(), None),
    };
    let is_reversed = |clue: &&Profile| {
        clue.cells.len() == rows.len()
            && rows.len() >= 3
            && word.reads_as_clues()
            && clue.has_at_most(1)
            && is_text(clue)
    };
    let (word, clue, doubt) = match clue.filter(is_reversed) {
        Some(clue) => (clue, Some(word), Some(Doubt::WhichIsTheWord { line: rows[0].line })),
        None => (word, clue, None),
    };
    let (word, [clue, category]) =
        (word.column, [clue, category].map(|it| it.map(|profile| profile.column)));
    match (clue, category) {
        // A row beyond the sample may still have them.
        (None, None) => {
            chosen(Columns::Table { word, clue: Some(word + 1), category: Some(word + 2) }, rows)
        }
        // One more cell that is no category is the rest of the clue.
        (Some(clue), None) if clue > word && column_count(rows) == clue + 2 => Guess {
            columns: Columns::Table { word, clue: Some(clue), category },
            width: clue + 1,
            doubt,
        },
        _ => Guess { doubt, ..chosen(Columns::Table { word, clue, category }, rows) },
    }
}

/// Otherwise it is the rest of a clue that has a comma, or a column of something else.
fn is_category(third: &Profile, clue: &Profile) -> bool {
    let is_beside_every_clue = third.cells.len() >= clue.cells.len() && third.has_at_most(2);
    third.repeats() || third.has_at_most(4) && third.has_capitals() || is_beside_every_clue
}
