use serde::{Deserialize, Serialize};

use crate::{Deal, Draw, Scoring};

/// The options that change how hard a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub draw: Draw,
    /// Vegas scoring limits the passes through the stock.
    pub vegas: bool,
}

impl Variant {
    pub fn of(deal: &Deal) -> Self {
        Self { draw: deal.draw, vegas: deal.scoring == Scoring::Vegas }
    }
}
