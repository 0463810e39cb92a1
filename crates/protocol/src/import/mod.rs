//! The one rule for taking in an export file, or a guest's games at login.
//!
//! An import removes nothing, and restores what the file holds. [`Import`] has the rule for each
//! kind of item, and [`Import::plan`] applies it to a whole file.

mod plan;
mod rule;
mod whose;

pub use plan::{Additions, Plan};
pub use rule::Import;
use serde::{Deserialize, Serialize};
pub use whose::{Evidence, Whose};

use crate::sync::Refusal;

/// The answer to `POST api/import`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Imported {
    /// How many items were new or newer.
    pub stored: u64,
    /// Whose copy the file was taken to be.
    pub whose: Whose,
    pub refused: Vec<Refusal>,
}
