use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::language::Signs;
use crate::{Language, Layout, Letter, Word};

const KEYS_IN_A_ROW: usize = 11;

/// Scripts small enough to show whole, so that the keys of a short list give nothing away:
/// Armenian, Hebrew, Arabic in two parts, and Georgian.
const WHOLE_SCRIPTS: [(char, char); 5] = [
    ('\u{561}', '\u{586}'),
    ('\u{5D0}', '\u{5EA}'),
    ('\u{621}', '\u{63A}'),
    ('\u{641}', '\u{64A}'),
    ('\u{10D0}', '\u{10F0}'),
];

/// The letters of a list: those of a language, and any others that its words use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    language: Language,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    extra: String,
}

/// The letters of the words seen so far.
#[derive(Default)]
pub(crate) struct Census {
    signs: Signs,
    letters: BTreeSet<char>,
}

impl Census {
    pub(crate) fn add(&mut self, word: &Word) {
        word.as_str().chars().for_each(|c| self.signs.count(c));
        self.letters.extend(word.letters().map(Letter::as_char));
    }
}

impl Alphabet {
    pub const ENGLISH: Self = Self::of(Language::English);

    pub const fn of(language: Language) -> Self {
        Self { language, extra: String::new() }
    }

    /// An alphabet that has every letter of these words.
    pub fn detect<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        let mut census = Census::default();
        words.into_iter().for_each(|word| census.add(word));
        Self::of_census(&census)
    }

    pub(crate) fn of_census(census: &Census) -> Self {
        let (language, mut used) = (census.signs.language(), census.letters.clone());
        for (first, last) in WHOLE_SCRIPTS {
            if language == Language::Other && used.range(first..=last).next().is_some() {
                used.extend(first..=last);
            }
        }
        used.retain(|&c| !language.letters().contains(c) && !language.accented().contains(c));
        Self { language, extra: used.into_iter().collect() }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether the list's owner has anything to choose about accents.
    pub fn has_accents(&self) -> bool {
        self.letters(true) != self.letters(false)
    }

    /// What a speaker would expect: umlauts are letters, and a stress accent is not.
    pub fn accents_usually_count(&self) -> bool {
        self.language == Language::German
    }

    /// The key that stands for a letter.
    pub fn key(&self, letter: Letter, accents_count: bool) -> Letter {
        let c = letter.as_char();
        if accents_count || c.is_ascii() || self.language.letters().contains(c) {
            letter
        } else {
            letter.unaccented()
        }
    }

    /// Every key, in alphabetical order.
    pub fn letters(&self, accents_count: bool) -> Vec<Letter> {
        let texts = [self.language.letters(), self.language.accented(), &self.extra];
        let keys = texts.into_iter().flat_map(Letter::all_in).map(|l| self.key(l, accents_count));
        let mut seen = BTreeSet::new();
        keys.filter(|&key| seen.insert(key)).collect()
    }

    /// Every key once, from the top row down. Keys that the layout lacks get rows above it.
    pub fn keyboard(&self, layout: Layout, accents_count: bool) -> Vec<Vec<Letter>> {
        let keys = self.letters(accents_count);
        let Some(usual) = self.language.rows(layout) else {
            return even_rows(&keys, keys.len().div_ceil(KEYS_IN_A_ROW).max(3));
        };
        let is_placed = |key: &Letter| usual.iter().any(|row| row.contains(key.as_char()));
        let others: Vec<Letter> = keys.iter().copied().filter(|key| !is_placed(key)).collect();
        let mut rows = even_rows(&others, others.len().div_ceil(KEYS_IN_A_ROW));
        rows.extend(usual.map(|row| Letter::all_in(row).filter(|l| keys.contains(l)).collect()));
        rows
    }

    pub fn upper(&self, letter: Letter) -> char {
        match (self.language, letter.as_char()) {
            (Language::Turkish, 'i') => 'İ',
            _ => letter.upper(),
        }
    }
}

fn even_rows(keys: &[Letter], rows: usize) -> Vec<Vec<Letter>> {
    keys.chunks(keys.len().div_ceil(rows.max(1)).max(1)).map(<[Letter]>::to_vec).collect()
}
