//! The browser client, built by `build.rs` and embedded.

/// Each file's path and bytes. Compressed copies end in `.br` and `.gz`.
pub static FILES: &[(&str, &[u8])] = &[];
