use parlour_client::games::Trouble;
use parlour_client::ports::{Notice, StoreError};

use crate::text;

pub fn store_error(error: &StoreError) -> String {
    match error {
        StoreError::Unavailable => text::store_unavailable(),
        StoreError::Full => text::store_full(),
        StoreError::Newer => text::store_newer(),
        StoreError::Closed => text::store_closed(),
        StoreError::Switched => text::store_switched(),
        StoreError::Unreadable => text::store_unreadable(),
        StoreError::Failed(message) => text::store_failed(message),
    }
}

pub fn trouble(Trouble { cause, is_journalled }: &Trouble) -> String {
    match is_journalled {
        true => text::saving_delayed(store_error(cause)),
        false => text::saving_failed(store_error(cause)),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::RecordSetAside => text::record_set_aside(),
        Notice::RecordIsNewer => text::record_is_newer(),
        Notice::NotSaved(error) => text::change_not_saved(store_error(error)),
    }
}
