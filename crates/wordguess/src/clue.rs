use parlour_words::{Letter, ListRef};
use serde::{Deserialize, Serialize};

/// One fact about the hidden word. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    At { letter: Letter, place: usize },
    AtLeast { letter: Letter, count: usize },
    NotAt { letter: Letter, place: usize },
    AtMost { letter: Letter, count: usize },
}

impl Clue {
    pub fn is_kept_by(self, word: &[Letter]) -> bool {
        self.is_kept_by_slots(word.iter().copied().map(Some))
    }

    /// An empty slot stands for a letter that no clue names.
    pub(crate) fn is_kept_by_slots(self, mut slots: impl Iterator<Item = Option<Letter>>) -> bool {
        match self {
            Self::At { letter, place } => slots.nth(place) == Some(Some(letter)),
            Self::NotAt { letter, place } => slots.nth(place) != Some(Some(letter)),
            Self::AtLeast { letter, count } => {
                slots.flatten().filter(|&l| l == letter).count() >= count
            }
            Self::AtMost { letter, count } => {
                slots.flatten().filter(|&l| l == letter).count() <= count
            }
        }
    }

    /// Hard mode makes a player use what was found, and lets them repeat what was not.
    pub fn binds_in_hard_mode(self) -> bool {
        matches!(self, Self::At { .. } | Self::AtLeast { .. })
    }

    /// Whether this clue says all that `other` does.
    pub(crate) fn implies(self, other: Self) -> bool {
        use Clue::{AtLeast, AtMost};
        match (self, other) {
            (AtLeast { letter: a, count: m }, AtLeast { letter: b, count: n }) => a == b && m >= n,
            (AtMost { letter: a, count: m }, AtMost { letter: b, count: n }) => a == b && m <= n,
            _ => self == other,
        }
    }

    /// The fact as a sentence: "The word has no T".
    pub fn describe(self, list: &ListRef) -> String {
        match self {
            Self::At { letter, place } => {
                format!("The {} letter is {}", ordinal(place), list.upper(letter))
            }
            Self::NotAt { letter, place } => {
                format!("The {} letter is not {}", ordinal(place), list.upper(letter))
            }
            Self::AtLeast { letter, count: 1 } => {
                format!("The word contains {}", list.upper(letter))
            }
            Self::AtLeast { letter, count } => {
                format!("The word has at least {}", copies(count, list.upper(letter)))
            }
            Self::AtMost { letter, count: 0 } => format!("The word has no {}", list.upper(letter)),
            Self::AtMost { letter, count } => {
                format!("The word has only {}", copies(count, list.upper(letter)))
            }
        }
    }

    /// The fact as what hard mode asks of a guess: "The guess needs two Cs".
    pub(crate) fn demand(self, list: &ListRef) -> String {
        match self {
            Self::At { letter, place } => {
                format!("The {} letter must be {}", ordinal(place), list.upper(letter))
            }
            Self::AtLeast { letter, count: 1 } => {
                format!("The guess must contain {}", list.upper(letter))
            }
            Self::AtLeast { letter, count } => {
                format!("The guess needs {}", copies(count, list.upper(letter)))
            }
            Self::NotAt { .. } | Self::AtMost { .. } => self.describe(list),
        }
    }
}

fn ordinal(place: usize) -> &'static str {
    const ORDINALS: [&str; 8] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    ORDINALS.get(place).unwrap_or(&"last")
}

fn copies(count: usize, capital: char) -> String {
    const NUMBERS: [&str; 9] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let plural = if count > 1 { "s" } else { "" };
    format!("{} {capital}{plural}", NUMBERS.get(count).unwrap_or(&"many"))
}
