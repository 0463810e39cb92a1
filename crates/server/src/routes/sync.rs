use axum::Json;
use axum::body::Body;
use axum::extract::State;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::SYNC_BYTES;
use parlour_protocol::sync::{SyncRequest, SyncResponse};
use utoipa_axum::routes;

use super::Routes;
use crate::accounts::Player;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::body;
use crate::sync::{Receipt, check, pull, push};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(sync))
}

/// Store this device's changes, and fetch those of the others.
///
/// Every record is replayed, and the answer comes once the changes are on the disk.
#[utoipa::path(post, path = "/api/sync", request_body = SyncRequest,
    responses((status = OK, body = SyncResponse)))]
async fn sync(
    State(app): State<Shared>,
    Player { key, account, .. }: Player,
    body: Body,
) -> Result<Json<SyncResponse>> {
    let json = body::read(body, SYNC_BYTES).await?;
    let own_client = app.client.clone();
    let read = move |_: &mut ()| {
        let SyncRequest { account: claimed, cursor, changes, client } = body::parse(&json)?;
        if client.is_some_and(|client| Some(client) != own_client) {
            return Err(Error::new(
                ErrorCode::OutdatedPage,
                "Parlour was updated; reload the page",
            ));
        }
        if claimed != account.id {
            return Err(Error::new(ErrorCode::OtherAccount, "Another account is logged in now"));
        }
        Ok((cursor, (!changes.is_empty()).then(|| check(changes)).transpose()?))
    };
    let (cursor, checked) = app.checkers.run(read).await?;
    let receipt = match checked {
        Some(checked) => app.db.write(move |db| push(db, key, checked)).await?,
        None => Receipt::default(),
    };
    app.db.read(move |db| pull(db, key, cursor, receipt)).await.map(Json)
}
