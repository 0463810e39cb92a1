//! The server, through real HTTP on the loopback address.

mod assets;
mod harness;
