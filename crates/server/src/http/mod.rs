//! What every route shares.

pub mod assets;
pub mod auth;
pub mod body;
mod failure;
pub mod guard;
pub mod headers;
pub mod policy;
pub mod sub_path;
pub mod visitor;
