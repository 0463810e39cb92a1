//! Summaries are a cache: any that are missing or unreadable are made again from the records.

use leptos::prelude::untrack;
use parlour_game::RecordError;
use parlour_web_shell::store::games::{report_unreadable, with_summaries};
use parlour_web_shell::store::{Shelf, StoreError, changes, database};

use crate::parts;

pub async fn mend_summaries() {
    // What cannot be mended now is tried again at the next visit.
    _ = mend().await;
}

async fn mend() -> Result<(), StoreError> {
    let known = untrack(|| with_summaries(|summaries| summaries.len()));
    if database()?.read()?.count(Shelf::Records).await? <= known {
        return Ok(());
    }
    let Ok(summarize) = parts::all_rules().await else { return Ok(()) };
    let is_known = |key: &str| {
        key.parse().is_ok_and(|id| untrack(|| with_summaries(|all| all.contains_key(&id))))
    };

    let mut damaged = Vec::new();
    let transaction = database()?.write()?;
    for key in transaction.keys(Shelf::Records).await?.into_iter().filter(|key| !is_known(key)) {
        match summarize(&transaction.text(Shelf::Records, &key).await?.unwrap_or_default()) {
            Ok(summary) => transaction.put_json(Shelf::Summaries, &key, &summary)?,
            Err(RecordError::Newer) => {}
            Err(error) => damaged.push((key, error)),
        }
    }
    transaction.commit().await?;
    for (key, error) in damaged {
        report_unreadable(&key, &error).await;
    }
    changes::reload(Shelf::Records).await;
    Ok(())
}
