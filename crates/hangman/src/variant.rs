use serde::{Deserialize, Serialize};

use crate::{Deal, Secret};

/// Who knows the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Classic,
    Adversary,
    InMind,
}

impl Variant {
    pub fn of(deal: &Deal) -> Self {
        match deal.secret {
            Secret::Word(_) => Self::Classic,
            Secret::Adversary(_) => Self::Adversary,
            Secret::InMind(_) => Self::InMind,
        }
    }
}
