//! Recognising the row that names the columns.

use super::rows::Row;
use super::title;
use crate::Word;

/// A header lies within this many rows of the top.
const DEEPEST: usize = 12;

/// These are a header even alone in their row.
const WORD: &str = "word words wordlist wort wörter palabra palabras kelime kelimeler sözcük \
                    λέξη λέξεις λεξη слово слова mot mots parola palavra woord";
/// These are as likely to be the first word of a list, unless another name is beside them.
const WORD_AMONG_OTHERS: &str = "answer answers term terms phrase phrases entry name spelling \
                                 vocabulary solution front begriff lösung término terim";
const CLUE: &str = "clue clues hint hints definition definitions meaning description question \
                    translation back hinweis tipp bedeutung pista definición ipucu anlam \
                    υπόδειξη ορισμός στοιχείο подсказка определение indice définition";
const CATEGORY: &str = "category categories topic theme group subject kategorie thema categoría \
                        categoria tema kategori konu κατηγορία κατηγορια категория тема catégorie";

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
}

impl Columns {
    /// Whether the row that names them could not be a word and its clue.
    pub fn are_unmistakable(self) -> bool {
        self.clue.or(self.category).is_some()
    }
}

/// The index of the header among `rows`, and the columns that it names.
pub fn find(rows: &[Row]) -> Option<(usize, Columns)> {
    rows.iter().take(DEEPEST).enumerate().find_map(|(index, row)| {
        let columns = columns(row)?;
        let is_above = |above: &Row| title::could_be_above_header(above, row, &rows[index + 1..]);
        let is_header = columns.are_unmistakable() || rows[..index].iter().all(is_above);
        is_header.then_some((index, columns))
    })
}

fn columns(row: &Row) -> Option<Columns> {
    let names: Vec<String> = row.cells.iter().take(100).map(|cell| name(cell)).collect();
    let find = |known: &str| names.iter().position(|name| known.split(' ').any(|k| k == name));
    let (clue, category) = (find(CLUE), find(CATEGORY));
    if clue.or(category).is_some() {
        return Some(Columns { word: find(WORD).or(find(WORD_AMONG_OTHERS))?, clue, category });
    }
    let are_all_names = row.filled().all(|cell| cell.split(' ').count() <= 2);
    Some(Columns { word: find(WORD)?, clue, category }).filter(|_| are_all_names)
}

/// "Clue (optional)" and "# WORD:" name the same columns as "clue" and "word".
fn name(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or(cell).trim_matches(|c: char| !c.is_alphabetic());
    Word::new(name).map(String::from).unwrap_or_default()
}
