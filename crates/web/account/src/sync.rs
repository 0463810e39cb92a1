//! Keeps this device and the server in step, in the background. Play never waits for it.

use std::cell::Cell;
use std::collections::BTreeSet;

use js_sys::Uint8Array;
use leptos::prelude::*;
use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::sync::{Changes, Picture, SyncRequest, SyncResponse};
use parlour_web_shell::api::{self, Failure};
use parlour_web_shell::browser::{listen, now_ms, sleep};
use parlour_web_shell::store::{self, Shelf, StoreError, changes, database};
use parlour_web_shell::widgets::warn;

use crate::data::inbox::{self, Sender};
use crate::data::{self, CURSOR, REFUSED, SYNCED, outbox};
use crate::device;
use crate::state::{Standing, standing, state};

/// A burst of moves goes in one request.
const TICK_MS: u32 = 1500;
const POLL_MS: i64 = 60_000;
const RETRY_MS: i64 = 15_000;

#[derive(Debug, thiserror::Error)]
enum SyncError {
    #[error(transparent)]
    Server(#[from] Failure),
    #[error(transparent)]
    Device(#[from] StoreError),
}

thread_local! {
    /// How the last sync ended.
    static OUTCOME: ArcRwSignal<Option<Result<(), String>>> = ArcRwSignal::new(None);
    static NEXT_POLL: Cell<i64> = const { Cell::new(0) };
    static WROTE: Cell<bool> = const { Cell::new(false) };
    static MAY_LACK_PICTURES: Cell<bool> = const { Cell::new(true) };
}

/// Tracked.
pub fn last_outcome() -> Option<Result<(), String>> {
    OUTCOME.with(|outcome| outcome.get())
}

pub async fn keep_in_step() {
    if untrack(state).owner.is_none() {
        // An account arrives with a new page load.
        return;
    }
    Effect::new(|| {
        SYNCED.into_iter().for_each(changes::track);
        WROTE.set(true);
    });
    listen(&window(), "online", |_| NEXT_POLL.set(0));
    listen(&document(), "visibilitychange", |_| NEXT_POLL.set(0));
    loop {
        let is_due = now_ms() >= NEXT_POLL.get() && !document().hidden();
        let is_healthy = untrack(last_outcome) == Some(Ok(()));
        if is_due || is_healthy && WROTE.take() && outbox::is_empty().await == Ok(false) {
            now().await;
        }
        sleep(TICK_MS).await;
    }
}

/// Two at once do no harm, here or in other tabs: merging again changes nothing.
pub async fn now() {
    let Standing::Member(account) = untrack(standing) else { return };
    let outcome = send_and_receive(account.id).await;
    NEXT_POLL.set(now_ms() + if outcome.is_ok() { POLL_MS } else { RETRY_MS });
    let session_is_in_doubt = match &outcome {
        Ok(()) => untrack(state).session.is_none(),
        Err(SyncError::Server(failure)) => {
            matches!(failure.code(), Some(ErrorCode::LoggedOut | ErrorCode::OtherAccount))
        }
        Err(SyncError::Device(_)) => false,
    };
    if session_is_in_doubt {
        device::refresh_session().await;
    }
    OUTCOME.with(|shown| shown.set(Some(outcome.map_err(|error| error.to_string()))));
}

async fn send_and_receive(account: Id) -> Result<(), SyncError> {
    loop {
        let (changes, receipt) = outbox::read().await?;
        for batch in changes.into_batches() {
            let mut more = exchange(account, batch).await?;
            while more {
                more = exchange(account, Changes::default()).await?;
            }
        }
        outbox::settle(receipt).await?;
        if outbox::is_empty().await? {
            break;
        }
    }
    if MAY_LACK_PICTURES.get() {
        download_pictures().await?;
        MAY_LACK_PICTURES.set(false);
    }
    Ok(())
}

/// Returns whether the server has more.
async fn exchange(account: Id, changes: Changes) -> Result<bool, SyncError> {
    let request =
        SyncRequest { account, cursor: store::recall(CURSOR).await, changes, client: None };
    let response: SyncResponse = api::send("POST", "api/sync", &request).await?;
    if !response.changes.pictures.is_empty() {
        MAY_LACK_PICTURES.set(true);
    }

    let transaction = database()?.write()?;
    let mut written = inbox::receive(&transaction, response.changes, Sender::Server).await?;
    transaction.put_json(Shelf::Device, CURSOR, &response.cursor)?;
    if response.reset {
        outbox::mark_everything(&transaction).await?;
    }
    transaction.commit().await?;
    written.dedup();
    data::reload(written).await;

    for refusal in response.refused {
        note_refusal(refusal.key, &refusal.reason).await?;
    }
    for id in response.wanted_pictures {
        upload_picture(id).await?;
    }
    Ok(response.more)
}

async fn note_refusal(key: String, reason: &str) -> Result<(), StoreError> {
    let mut refused: BTreeSet<String> = store::recall(REFUSED).await.unwrap_or_default();
    if refused.insert(key) {
        warn(format!(
            "Something stays on this device alone, because the server refused it: {reason}"
        ));
    }
    store::remember(REFUSED, &refused).await
}

async fn upload_picture(id: Id) -> Result<(), SyncError> {
    let Some(bytes) = database()?.read()?.get(Shelf::Blobs, &id.to_string()).await? else {
        return Ok(());
    };
    match api::put_bytes(&format!("api/pictures/{id}"), bytes).await {
        Err(failure)
            if matches!(failure.code(), Some(ErrorCode::BadRequest | ErrorCode::TooLarge)) =>
        {
            Ok(note_refusal(id.to_string(), &failure.to_string()).await?)
        }
        sent => Ok(sent?),
    }
}

async fn download_pictures() -> Result<(), SyncError> {
    let reading = database()?.read()?;
    let (held, entries) =
        (reading.keys(Shelf::Blobs).await?, reading.texts(Shelf::Pictures).await?);
    let pictures = entries.iter().filter_map(|text| serde_json::from_str::<Picture>(text).ok());
    for key in pictures
        .filter(|it| !it.deleted)
        .map(|it| it.id.to_string())
        .filter(|it| !held.contains(it))
    {
        let bytes = match api::get_bytes(&format!("api/pictures/{key}")).await {
            // Not uploaded yet. Its entry comes again when it is.
            Err(failure) if failure.code() == Some(ErrorCode::NotFound) => continue,
            fetched => fetched?,
        };
        let writing = database()?.write()?;
        writing.put(Shelf::Blobs, &key, &Uint8Array::from(&bytes[..]))?;
        writing.commit().await?;
        changes::announce(Shelf::Blobs, &key);
    }
    Ok(())
}
