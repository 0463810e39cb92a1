//! Words, alphabets and word lists.

mod decode;

pub use decode::decode_text;
