use futures::future::LocalBoxFuture;
use parlour_client::ports::{Device, LocalStorage, StoreError};
use parlour_game::Id;

use crate::browser::{self, local_storage};

pub struct Browser;

impl Device for Browser {
    fn now_ms(&self) -> i64 {
        browser::now_ms()
    }

    fn random_id(&self) -> Id {
        browser::random_id()
    }

    fn sleep(&self, ms: u32) -> LocalBoxFuture<'_, ()> {
        Box::pin(browser::sleep(ms))
    }
}

// Storage that is blocked holds nothing, so only writing to it can fail.
impl LocalStorage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let storage = local_storage().ok_or(StoreError::Unavailable)?;
        storage.set_item(key, value).map_err(|_| StoreError::Full)
    }

    fn remove(&self, key: &str) {
        local_storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
