//! What every route shares.

pub mod assets;
pub mod headers;
