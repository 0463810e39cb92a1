//! Additive pattern databases: the lower bound for boards of up to 16 cells.
//!
//! The tiles are split into groups. A table gives the fewest moves of a group's own tiles that
//! take them home if all other tiles slide for nothing. No move is counted by two groups, so
//! the sum is a lower bound, and so is the greatest sum over several splits.

mod bound;
mod build;
mod orders;
mod seen;
mod shapes;
mod splits;
mod symmetry;
mod table;
mod tables;

use crate::Size;
pub use bound::Patterns;
pub use tables::Tables;

const MAX_CELLS: usize = 16;

/// Whether there are tables for this size.
pub fn cover(size: Size) -> bool {
    size.area() <= MAX_CELLS
}
