use parlour_words::Letter;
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
}
