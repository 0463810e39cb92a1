//! The one rule for taking in an export file, or a guest's games at login.
//!
//! An import removes nothing, and restores what the file holds. [`Import`] has the rule for each
//! kind of item, and [`Import::plan`] applies it to a whole file.

mod plan;
mod rule;
mod whose;

pub use plan::{Additions, Plan};
pub use rule::Import;
pub use whose::{Evidence, Whose};
