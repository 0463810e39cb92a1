//! What the two word games share: keyboards and word lists.

mod keyboard;
pub mod lists;
mod select;
mod text;
mod typing;

pub use keyboard::{KeyMark, Keyboard, LayoutSetting};
pub use select::Select;
pub use typing::Key;
