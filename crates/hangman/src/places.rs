use parlour_words::{Letter, ListRef, MAX_WORD_CHARS, Symbol, Word};
use serde::{Deserialize, Serialize};

use crate::Error;

/// Where a letter stands in a word, counted from 0 with the spaces and marks. None is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct Places(u128);

impl Places {
    pub const NONE: Self = Self(0);

    /// The true answer when `key` is guessed.
    pub fn of(key: Letter, word: &Word, list: &ListRef) -> Self {
        let is_key = |symbol| matches!(symbol, Symbol::Letter(letter) if list.key(letter) == key);
        word.symbols().enumerate().filter(|&(_, s)| is_key(s)).map(|(place, _)| place).collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, place: usize) -> bool {
        place < MAX_WORD_CHARS && self.0 >> place & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..MAX_WORD_CHARS).filter(move |&place| self.contains(place))
    }
}

/// Leaves out any place past the end of the longest word.
impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let places = places.into_iter().filter(|&place| place < MAX_WORD_CHARS);
        Self(places.fold(0, |bits, place| bits | 1 << place))
    }
}

impl TryFrom<Vec<usize>> for Places {
    type Error = Error;

    fn try_from(places: Vec<usize>) -> Result<Self, Error> {
        let exist = places.iter().all(|&place| place < MAX_WORD_CHARS);
        exist.then(|| places.into_iter().collect()).ok_or(Error::NoSuchPlace)
    }
}

impl From<Places> for Vec<usize> {
    fn from(places: Places) -> Self {
        places.iter().collect()
    }
}
