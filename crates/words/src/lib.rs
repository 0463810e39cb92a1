//! Words, alphabets and word lists.
//!
//! A [`Word`] is text in one normal form. A deal names its list by a [`ListRef`], which knows the
//! key that types each [`Letter`], so games compare keys and never need the list itself.
//!
//! [`read_list`] and [`decode_text`] bring in encoding tables: call them from a worker, not a page.

mod alphabet;
pub mod built_in;
mod decode;
mod dictionary;
mod entry;
mod export;
mod language;
mod letter;
mod list_ref;
mod read;
mod unicode;
mod word;

pub use alphabet::Alphabet;
pub use decode::decode_text;
pub use dictionary::Dictionary;
pub use entry::{Entry, EntryError, MAX_CATEGORY_CHARS, MAX_CLUE_CHARS, list_version};
pub use export::to_csv;
pub use language::{Language, Layout};
pub use letter::Letter;
pub use list_ref::{CustomList, ListRef};
pub use read::{ListError, MAX_LIST_BYTES, MAX_LIST_WORDS, ReadList, Skipped, read_list};
pub use word::{MAX_WORD_CHARS, Symbol, Word, WordError};
