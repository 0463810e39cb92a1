//! The HTTP server: the embedded client, and what only a server can add to it.

mod http;
mod server;

pub use server::{Config, Server, StartError};
