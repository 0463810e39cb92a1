//! An account's export file, out and in.

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use parlour_protocol::api::routes::{EXPORT, IMPORT};
use parlour_protocol::export::Export;
use parlour_protocol::import::{Imported, Whose};
use parlour_protocol::limits::IMPORT_BYTES;
use serde::Deserialize;
use utoipa_axum::routes;

use super::common::Routes;
use crate::accounts::Player;
use crate::app::Shared;
use crate::error::Result;
use crate::http::body;
use crate::http::headers::{accepts, json_download};
use crate::{outlet, transfer};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(export)).routes(routes!(import))
}

/// Download all of your data as one file.
#[utoipa::path(get, path = EXPORT.pattern, responses((status = OK, body = Export)))]
async fn export(
    State(app): State<Shared>,
    player: Player,
    request: HeaderMap,
) -> impl IntoResponse {
    let turn = app.lanes.transfers.take(player.key).await;
    let gzip = accepts(&request, "gzip");
    let file = outlet::stream(gzip, move |mut outlet| async move {
        let _turn = turn;
        transfer::export(&app.db, &app.lanes, &player, &mut outlet).await.map(|()| outlet)
    });
    let name = [(header::CONTENT_DISPOSITION, "attachment; filename=\"parlour-export.json\"")];
    (json_download(gzip), name, Body::from_stream(file))
}

#[derive(Deserialize)]
struct ImportOptions {
    whose: Option<Whose>,
}

/// Add what an export file holds to your account. It removes nothing.
///
/// If it fails part way, sending it again completes it.
#[utoipa::path(post, path = IMPORT.pattern, request_body = Export,
    params(("whose" = Option<Whose>, Query, description = "Guessed if it is not given")),
    responses((status = OK, body = Imported)))]
async fn import(
    State(app): State<Shared>,
    player: Player,
    options: Result<Query<ImportOptions>, QueryRejection>,
    body: Body,
) -> Result<Json<Imported>> {
    let Query(ImportOptions { whose }) = options.map_err(body::bad_path)?;
    let _turn = app.lanes.transfers.take(player.key).await;
    let upload = body::spool(body, IMPORT_BYTES, &app.lanes).await?;
    transfer::import(&app.db, &app.lanes, &player, upload, whose).await.map(Json)
}
