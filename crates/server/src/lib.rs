//! The HTTP server: the embedded client, and what only a server can add to it.
//!
//! `routes` turns requests into calls of `accounts`, `sync`, `sharing` and `results`, which are
//! plain functions of a SQLite connection. `db` decides which thread runs them, and [`Store`]
//! offers the same functions to the command line.

mod accounts;
mod address;
mod app;
mod clock;
mod db;
mod error;
mod http;
mod results;
mod routes;
mod secret;
mod server;
mod sharing;
mod store;
mod sync;
mod workers;

pub use address::{PublicUrl, TrustedProxy};
pub use db::{DataError, backup, restore};
pub use error::Error;
pub use server::{Config, Server, StartError};
pub use store::{ListName, ListRow, Store};
