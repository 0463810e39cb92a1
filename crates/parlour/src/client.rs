//! The browser client, built by `build.rs` and embedded.

/// Each file's path and bytes. Compressed copies end in `.br` and `.gz`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
