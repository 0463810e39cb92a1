//! The commands that run and look after a server, through the real program.

mod harness;
mod serve;
