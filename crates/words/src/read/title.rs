//! Telling a title from the first word. "Ice cream" and "Farm animals" look alike, so a row that
//! could be played is a title only on further evidence.

use super::rows::Row;
use crate::Word;

const MOST_ROWS: usize = 5;

const TITLE_WORDS: &str = "word words list lists wordlist spelling spellings vocabulary vocab \
                           week week's lesson unit homework hangman export exported wörter \
                           wortliste lernwörter vokabeln woche palabras lista vocabulario semana \
                           kelimeler kelimeleri listesi λέξεις λίστα слова слов список mots liste";

/// How many of the first `rows` are a title, where no header follows.
pub fn length(rows: &[Row]) -> usize {
    let is_title_at = |&index: &usize| is_title(&rows[index], &rows[index + 1..]);
    (0..rows.len().saturating_sub(1).min(MOST_ROWS)).take_while(is_title_at).count()
}

/// Whether a row may stand above a header that could itself be a word.
pub fn could_be_above_header(row: &Row, header: &Row, below: &[Row]) -> bool {
    let text = first_cell(row);
    let is_odd_capital = starts_large(text) && is_rare(below, |row| starts_large(first_cell(row)));
    row.filled().count() < header.filled().count()
        || Word::new(text).is_err()
        || text.ends_with(':')
        || has_title_word(text)
        || is_odd_capital
        || starts_large(text) && text.contains(' ')
}

fn is_rare(rows: &[Row], test: fn(&Row) -> bool) -> bool {
    5 * rows.iter().filter(|row| test(row)).count() < rows.len()
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let text = first_cell(row);
    let is_marked = row.is_comment() || text.ends_with(':') || text.starts_with("sep=");
    if is_marked || row.filled().count() > 1 {
        return is_marked;
    }
    let words = text.split_whitespace().count();
    let is_odd_phrase = words > 1 && is_rare(below, |row| first_cell(row).contains(' '));
    let is_odd_capital = starts_large(text) && is_rare(below, |row| starts_large(first_cell(row)));
    let is_set_apart = below[0].line > row.line + 1
        && below.get(1).is_none_or(|next| next.line == below[0].line + 1);
    let is_narrow = below.len() > 1 && is_rare(below, |row| row.filled().count() == 1);
    let is_long = is_odd_phrase && words > 2 && below.len() > 2;

    has_title_word(text)
        || is_narrow && (is_odd_capital || is_set_apart && starts_large(text))
        || starts_large(text) && (is_long || is_odd_phrase && is_set_apart)
}

fn first_cell<'a>(row: &'a Row) -> &'a str {
    super::layout::without_bullet(row.filled().next().unwrap_or(""))
}

fn starts_large(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn has_title_word(text: &str) -> bool {
    let is_title_word = |part: &str| {
        let word = Word::new(part.trim_matches(|c: char| !c.is_alphabetic()));
        word.is_ok_and(|word| TITLE_WORDS.split(' ').any(|known| known == word.as_str()))
    };
    text.contains(' ') && text.split_whitespace().take(20).any(is_title_word)
}
