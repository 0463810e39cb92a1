use serde::{Deserialize, Serialize};

/// A number, and whether it is proven or estimated. Counts of words are always exact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub value: f64,
    pub exact: bool,
}
