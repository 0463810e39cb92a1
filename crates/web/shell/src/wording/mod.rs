//! Words for the errors that any page can meet.

mod server;
mod storage;

use parlour_protocol::link::LinkError;
pub use server::{failure, refusal, sync_error};
pub use storage::{notice, store_error, trouble};

use crate::browser::{LoadError, ReadError};
use crate::text;

pub fn load_error(_: LoadError) -> String {
    text::load_failed()
}

pub fn read_error(_: ReadError) -> String {
    text::file_unreadable()
}

pub fn link_error(error: LinkError) -> String {
    match error {
        LinkError::Damaged => text::link_is_damaged(),
        LinkError::Newer => text::link_is_newer(),
    }
}
