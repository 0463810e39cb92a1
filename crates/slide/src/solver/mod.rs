//! Short solutions at any size, and shortest ones where that can be proven.
//!
//! A [`Search`] closes in from both sides. Ever wider beam searches find shorter solutions, while
//! IDA* rules out ever longer lengths, with pattern databases up to 4×4 and linear conflicts
//! beyond. When the two meet, the solution is proven shortest.
//!
//! ```
//! use parlour_slide::solver::{Search, Tables};
//!
//! let mut search = Search::new("8 6 7 2 5 4 3 0 1".parse()?);
//! let tables = Tables::default();
//! while !search.is_over() {
//!     search.resume(&tables);
//! }
//! let solution = search.solution();
//! assert_eq!((solution.moves.len(), solution.proven), (31, true));
//! # Ok::<(), parlour_slide::Error>(())
//! ```

mod beam;
mod conflicts;
mod ida;
mod patterns;
mod proof;
mod search;

use serde::{Deserialize, Serialize};

use crate::{Move, Par};
pub use beam::Weights;
pub use patterns::Tables;
pub use search::Search;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// Each slides a single tile.
    pub moves: Vec<Move>,
    /// No solution is shorter.
    pub proven: bool,
}

impl Solution {
    pub fn par(&self) -> Par {
        Par { moves: self.moves.len() as u32, proven: self.proven }
    }
}
