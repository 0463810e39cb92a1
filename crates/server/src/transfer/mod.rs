//! An account's export file, out and in. Neither is ever in memory whole.

mod export;
mod import;

pub use export::export;
pub use import::import;
