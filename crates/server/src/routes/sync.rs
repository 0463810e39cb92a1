use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::api::routes::SYNC;
use parlour_protocol::limits::SYNC_BYTES;
use parlour_protocol::sync::{Cursor, SyncRequest, SyncResponse};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::common::Routes;
use crate::accounts::{AccountKey, Player};
use crate::app::{App, Shared};
use crate::document::{ChangeParts, Document};
use crate::error::{Error, Result};
use crate::http::body;
use crate::spool::Spool;
use crate::sync::{Push, Receipt, Source, check, is_far_behind, pull};
use crate::turns::Turn;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(sync))
}

/// Store this device's changes, and fetch those of the others.
///
/// Every record is replayed, and the answer comes once the changes are on the disk.
#[utoipa::path(post, path = SYNC.pattern, request_body = SyncRequest,
    responses((status = OK, body = SyncResponse)))]
async fn sync(State(app): State<Shared>, player: Player, body: Body) -> Result<impl IntoResponse> {
    let turn = app.lanes.exchanges.take(player.key).await;
    let upload = body::spool(body, SYNC_BYTES, &app.lanes).await?;
    let push = Push::new(&app.db, &app.lanes, player.key, Source::Device);
    let (cursor, receipt) = if upload.is_in_memory() {
        let read = move |_: &mut ()| {
            let mut request: SyncRequest = body::parse(&upload.all_bytes()?)?;
            Ok((check(std::mem::take(&mut request.changes), Source::Device), request))
        };
        let (checked, request) = app.lanes.quick.run(read).await?;
        (admit(&app, &player, request)?, push.whole(checked).await?)
    } else {
        let (request, parts) = app.lanes.run_heavily(player.key, move || cut_up(upload)).await?;
        (admit(&app, &player, request)?, push.in_parts(parts).await?)
    };
    let json = answer(&app, player.key, cursor, receipt).await?;
    let unsent = Bytes::from_owner(Unsent { json, _turn: turn });
    Ok(([(header::CONTENT_TYPE, "application/json")], unsent))
}

/// Keeps the account's turn until the client has taken the answer.
struct Unsent {
    json: Vec<u8>,
    _turn: Turn,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.json
    }
}

/// A large request without its changes, and those in parts.
fn cut_up(upload: Spool) -> Result<(SyncRequest, ChangeParts)> {
    let document = Document::open(upload)?;
    let request = document.opening(&["account", "cursor", "client"], r#""changes":{}}"#)?;
    Ok((body::parse(request.as_bytes())?, document.change_parts("changes")?))
}

/// Returns the request's cursor, if it is from the right account and the right page.
fn admit(app: &App, player: &Player, request: SyncRequest) -> Result<Option<Cursor>> {
    if request.client.is_some() && request.client != app.client {
        Err(Error::new(ErrorCode::OutdatedPage, "Parlour was updated; reload the page"))
    } else if request.account != player.account.id {
        Err(Error::new(ErrorCode::OtherAccount, "Another account is logged in now"))
    } else {
        Ok(request.cursor)
    }
}

async fn answer(
    app: &App,
    account: AccountKey,
    cursor: Option<Cursor>,
    receipt: Receipt,
) -> Result<Vec<u8>> {
    let page = move |db: &Connection, receipt| {
        serde_json::to_vec(&pull(db, account, cursor, receipt)?).map_err(Error::internal)
    };
    let if_quick = move |db: &Connection| {
        let is_slow = is_far_behind(db, account, cursor, &receipt)?;
        Ok(if is_slow { Err(receipt) } else { Ok(page(db, receipt)?) })
    };
    match app.db.read(if_quick).await? {
        Ok(json) => Ok(json),
        Err(receipt) => app.db.read_slowly(move |db| page(db, receipt)).await,
    }
}
