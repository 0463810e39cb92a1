//! The one boundary of storage. Outside this crate there are only typed repositories.
//!
//! The guest has one database and each account its own, so that logging out can erase or lock all
//! that is private and leave the guest's games alone.

mod database;
mod journal;
mod roster;
mod transaction;

pub use database::Database;
pub use journal::Journal;
pub use roster::{Parting, Roster};
pub use transaction::Transaction;
