//! The commands that run and look after a server, through the real program.

mod backup;
mod durability;
mod harness;
mod serve;
mod user;
mod words;
