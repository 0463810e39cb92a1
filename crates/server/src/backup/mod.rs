//! Copying the database out and back. Each copy is whole before it takes its name.

mod draft;
mod error;
mod restore;
mod revoked;
mod save;
mod source;

pub use error::BackupError;
pub use restore::{Former, Restored, restore};
pub use revoked::{Revoked, RevokedKind};
pub use save::backup;
