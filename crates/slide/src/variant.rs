use serde::{Deserialize, Serialize};

use crate::{Deal, Shuffle};

/// The options that change how long a solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// Cells along a side.
    pub size: u8,
    pub shuffle: Shuffle,
}

impl Variant {
    pub fn of(deal: &Deal) -> Self {
        Self { size: deal.board.size().width(), shuffle: deal.shuffle }
    }
}
