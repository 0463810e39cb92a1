//! What the two word games share: keyboards and word lists.

mod keyboard;
mod typing;

pub use keyboard::{KeyMark, Keyboard, LayoutSetting};
pub use typing::Key;
