//! What every route shares.

pub mod assets;
pub mod auth;
pub mod body;
mod failure;
pub mod headers;
pub mod visitor;
