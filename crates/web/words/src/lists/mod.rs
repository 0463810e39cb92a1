//! The word lists that a game can be played with.

mod choice;

use std::sync::Arc;

pub use choice::{ListChoice, ListNote, ListPicker};
pub use parlour_client::lists::{ListError, Listing, Source, WordList, link};
use parlour_web_shell::transitional::services;
use parlour_web_shell::wording;
use parlour_words::ListRef;

use crate::text;

pub fn list_error(error: &ListError) -> String {
    match error {
        ListError::NoSuchAddress => text::list_no_address(),
        ListError::Link(error) => wording::link_error(*error),
        ListError::Gone => text::list_gone(),
        ListError::OutOfReach => text::list_out_of_reach(),
        ListError::Store(error) => wording::store_error(error),
    }
}

pub async fn of_deal(list: &ListRef) -> Option<Arc<WordList>> {
    services().lists.of_deal(list).await
}
