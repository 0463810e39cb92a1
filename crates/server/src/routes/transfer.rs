//! An account's export file, out and in.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::export::{Export, Imported};
use parlour_protocol::limits::IMPORT_BYTES;
use parlour_protocol::sync::{Changes, ItemKind, Refusal, RefusalCause};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::Routes;
use crate::accounts::{AccountKey, Player};
use crate::app::{App, Shared};
use crate::clock::now_ms;
use crate::error::{Error, Result};
use crate::http::body;
use crate::sync::pictures::{self, Content};
use crate::sync::{check, everything, lists, push};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(export)).routes(routes!(import))
}

/// Download all of your data as one file.
#[utoipa::path(get, path = "/api/export", responses((status = OK, body = Export)))]
async fn export(State(app): State<Shared>, player: Player) -> Result<impl IntoResponse> {
    let write = move |db: &Connection| {
        let mut export = Export::new(now_ms(), everything(db, player.key)?);
        for id in export.data.pictures.iter().map(|picture| picture.id).collect::<Vec<_>>() {
            if let Some(bytes) = pictures::download(db, player.key, id)? {
                export.add_picture(&bytes);
            }
        }
        Ok(export.to_json())
    };
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"parlour-export.json\""),
    ];
    Ok((headers, app.db.read_slowly(write).await?))
}

/// Merge an export file into your account.
///
/// It is stored in parts, so that other players are not kept waiting. If it fails part way,
/// sending it again completes it.
#[utoipa::path(post, path = "/api/import", request_body = Export,
    responses((status = OK, body = Imported)))]
async fn import(State(app): State<Shared>, player: Player, body: Body) -> Result<Json<Imported>> {
    let _turn = app.importing.acquire().await.map_err(Error::internal)?;
    let file = body::read(body, IMPORT_BYTES).await?;
    let read = move |_: &mut ()| {
        Export::from_json(&parlour_decode::decode_text(&file))
            .map_err(|error| Error::new(ErrorCode::BadRequest, error.to_string()))
    };
    let mut export = app.checkers.run(read).await?;
    let mut imported = import_data(&app, player.key, std::mem::take(&mut export.data)).await?;
    imported.refused.extend(import_pictures(&app, player.key, export).await?);
    Ok(Json(imported))
}

async fn import_data(app: &App, account: AccountKey, mut data: Changes) -> Result<Imported> {
    // An import adds: a list that the file says was deleted must not take a living one with it.
    data.lists.retain(|list| !list.head.deleted);
    let plan = move |db: &Connection| {
        for list in &mut data.lists {
            list.id = lists::importable_id(db, account, list.id)?;
        }
        Ok(data.into_batches())
    };
    let mut imported = Imported::default();
    for batch in app.db.read_slowly(plan).await? {
        let checked = app.checkers.run(|()| check(batch)).await?;
        let receipt = app.db.write(move |db| push(db, account, checked)).await?;
        imported.stored += receipt.positions.map_or(0, |taken| taken.end - taken.start);
        imported.refused.extend(receipt.refused);
    }
    Ok(imported)
}

async fn import_pictures(app: &App, account: AccountKey, export: Export) -> Result<Vec<Refusal>> {
    let export = Arc::new(export);
    let mut refused = Vec::new();
    for id in app.db.read(move |db| pictures::wanted(db, account)).await? {
        let export = Arc::clone(&export);
        let decode = move |_: &mut ()| Ok(export.picture(id).map(|bytes| Content::new(id, bytes)));
        let reason = match app.checkers.run(decode).await? {
            Some(Ok(content)) => {
                app.db.write(move |db| pictures::upload(db, account, &content)).await?;
                continue;
            }
            Some(Err(error)) => error.public.message,
            None => "its bytes are missing from the file, or damaged".into(),
        };
        refused.push(Refusal {
            kind: ItemKind::Picture,
            key: id.to_string(),
            cause: RefusalCause::BadPicture,
            reason,
        });
    }
    Ok(refused)
}
