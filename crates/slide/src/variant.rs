use serde::{Deserialize, Serialize};

use crate::{Deal, Shuffle, Size};

/// The options that change how long a solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub size: Size,
    pub shuffle: Shuffle,
}

impl Variant {
    pub fn of(deal: &Deal) -> Self {
        Self { size: deal.board.size(), shuffle: deal.shuffle }
    }
}
