use std::ops::Not;

use parlour_game::Id;
use serde::{Deserialize, Serialize};

use crate::alphabet::Census;
use crate::{Alphabet, Entry, Layout, Letter, Word, WordError, list_version};

static ENGLISH: Alphabet = Alphabet::ENGLISH;

/// What a deal stores of its list: enough to play and replay it when the list is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListRef {
    #[default]
    BuiltIn,
    Custom(CustomList),
    /// No list: a chosen word that English keys cannot type.
    Unlisted(Alphabet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomList {
    pub id: Id,
    pub name: String,
    /// The [`list_version`] of its entries when the game was dealt.
    pub version: Id,
    pub alphabet: Alphabet,
    /// Whether é and e are different letters.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub accents_count: bool,
    /// The owner has switched the coach off.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hints_off: bool,
}

impl CustomList {
    /// With hints on, and accents as is usual in the language of the entries.
    pub fn new(id: Id, name: &str, entries: &[Entry]) -> Self {
        entries.iter().collect::<ListDigest>().describe(id, name)
    }
}

/// What a [`CustomList`] needs to know of its entries, gathered one at a time.
#[derive(Default)]
pub struct ListDigest {
    census: Census,
    /// A [`list_version`] is the sum of those of its parts.
    version: u128,
}

impl ListDigest {
    pub fn add(&mut self, entry: &Entry) {
        self.census.add(&entry.word);
        let version = list_version(std::slice::from_ref(entry));
        self.version = self.version.wrapping_add(u128::from_be_bytes(version.0));
    }

    /// See [`CustomList::new`].
    pub fn describe(&self, id: Id, name: &str) -> CustomList {
        let alphabet = Alphabet::of_census(&self.census);
        CustomList {
            id,
            name: name.to_owned(),
            version: Id(self.version.to_be_bytes()),
            accents_count: alphabet.accents_usually_count(),
            alphabet,
            hints_off: false,
        }
    }
}

impl<'a> FromIterator<&'a Entry> for ListDigest {
    fn from_iter<Entries: IntoIterator<Item = &'a Entry>>(entries: Entries) -> Self {
        let mut digest = Self::default();
        entries.into_iter().for_each(|entry| digest.add(entry));
        digest
    }
}

impl ListRef {
    /// For a word that a person chose.
    pub fn for_word(word: &Word) -> Self {
        let is_english = |letter: Letter| letter.unaccented().as_char().is_ascii();
        if word.letters().all(is_english) {
            Self::BuiltIn
        } else {
            Self::Unlisted(Alphabet::detect([word]))
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn)
    }

    pub fn custom(&self) -> Option<&CustomList> {
        match self {
            Self::Custom(list) => Some(list),
            _ => None,
        }
    }

    pub fn alphabet(&self) -> &Alphabet {
        match self {
            Self::BuiltIn => &ENGLISH,
            Self::Custom(CustomList { alphabet, .. }) | Self::Unlisted(alphabet) => alphabet,
        }
    }

    pub fn accents_count(&self) -> bool {
        self.custom().is_some_and(|list| list.accents_count)
    }

    pub fn hints_off(&self) -> bool {
        self.custom().is_some_and(|list| list.hints_off)
    }

    /// The key that stands for a letter: two letters match when their keys are equal.
    pub fn key(&self, letter: Letter) -> Letter {
        self.alphabet().key(letter, self.accents_count())
    }

    /// The key of each letter of a word, without its spaces and marks.
    pub fn keys(&self, word: &Word) -> Vec<Letter> {
        word.letters().map(|letter| self.key(letter)).collect()
    }

    /// Every key, in alphabetical order.
    pub fn letters(&self) -> Vec<Letter> {
        self.alphabet().letters(self.accents_count())
    }

    /// The rows of the on-screen keyboard, from the top down.
    pub fn keyboard(&self, layout: Layout) -> Vec<Vec<Letter>> {
        self.alphabet().keyboard(layout, self.accents_count())
    }

    /// The key meant by the text of one key press, dead-key sequence or composition. `None` for
    /// a named key such as "Enter", and for a letter that this keyboard lacks.
    pub fn typed(&self, text: &str) -> Option<Letter> {
        let word = self.word(text).ok().filter(Word::is_plain)?;
        match self.keys(&word)[..] {
            [key] if self.letters().contains(&key) => Some(key),
            _ => None,
        }
    }

    /// Reads text with the capitals of this list's language.
    pub fn word(&self, text: &str) -> Result<Word, WordError> {
        Word::in_language(text, self.alphabet().language())
    }

    pub fn upper(&self, letter: Letter) -> char {
        self.alphabet().upper(letter)
    }

    pub fn upper_word(&self, word: &Word) -> String {
        word.as_str().chars().map(|c| Letter::new(c).map_or(c, |l| self.upper(l))).collect()
    }
}
