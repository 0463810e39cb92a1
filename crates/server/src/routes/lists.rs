//! Sharing word lists. The lists themselves are made and edited by sync.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_game::Id;
use parlour_protocol::api::routes::{
    PUBLISH, PUBLISHED, REPORT, SHARE, SHARED_LIST, SHARES, UNPUBLISH, UNSHARE,
};
use parlour_protocol::api::{ListReport, Share, SharedList};
use utoipa_axum::routes;

use super::common::{DONE, Routes};
use crate::accounts::Player;
use crate::app::Shared;
use crate::error::Result;
use crate::http::auth::Admin;
use crate::http::body::Param;
use crate::http::headers::{accepts, is_cached, json_download};
use crate::lists::find;
use crate::results::report;
use crate::{outlet, sharing};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(share_list, withdraw_list))
        .routes(routes!(list_report))
        .routes(routes!(own_shares))
        .routes(routes!(shared_list))
        .routes(routes!(published_lists))
        .routes(routes!(publish_list, unpublish_list))
}

/// Share one of your lists by link.
#[utoipa::path(put, path = SHARE.pattern, params(("id" = String, Path)),
    responses((status = OK, body = Share)))]
async fn share_list(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
) -> Result<Json<Share>> {
    app.db.write(move |db| sharing::share(db, find(db, player.key, id)?)).await.map(Json)
}

/// Withdraw the link to one of your lists. Sharing it again makes another.
#[utoipa::path(delete, path = UNSHARE.pattern, params(("id" = String, Path)),
    responses((status = NO_CONTENT)))]
async fn withdraw_list(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
) -> Result<StatusCode> {
    app.db.write(move |db| sharing::withdraw(db, find(db, player.key, id)?)).await.map(|()| DONE)
}

/// See who played one of your lists, and which words they missed.
#[utoipa::path(get, path = REPORT.pattern, params(("id" = String, Path)),
    responses((status = OK, body = ListReport)))]
async fn list_report(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
) -> Result<Json<ListReport>> {
    app.db.read_slowly(move |db| report::read(db, find(db, player.key, id)?)).await.map(Json)
}

/// List the lists that you have shared.
#[utoipa::path(get, path = SHARES.pattern, responses((status = OK, body = [Share])))]
async fn own_shares(State(app): State<Shared>, player: Player) -> Result<Json<Vec<Share>>> {
    app.db.read(move |db| sharing::shared_by(db, player.key)).await.map(Json)
}

/// Fetch a shared list.
#[utoipa::path(get, path = SHARED_LIST.pattern, params(("code" = String, Path)), security(()),
    responses((status = OK, body = SharedList)))]
async fn shared_list(
    State(app): State<Shared>,
    Param(code): Param<Id>,
    request: HeaderMap,
) -> Result<Response> {
    let download = app.downloads.get(&app.db, &app.lanes, code).await?;
    let etag = format!("\"{:x}\"", download.revision);
    // A browser may keep it, but asks every time, since the link may have been withdrawn.
    let caching =
        [(header::ETAG, format!("W/{etag}")), (header::CACHE_CONTROL, "private, no-cache".into())];
    if is_cached(&request, &etag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let gzip = accepts(&request, "gzip");
    let file = if gzip { download.gzip } else { download.plain };
    let length = [(header::CONTENT_LENGTH, file.size())];
    let chunks = outlet::stream(false, move |mut outlet| async move {
        outlet.send_spool(&app.lanes, &file).await.map(|()| outlet)
    });
    Ok((caching, json_download(gzip), length, Body::from_stream(chunks)).into_response())
}

/// List the lists that are offered to everyone.
#[utoipa::path(get, path = PUBLISHED.pattern, security(()),
    responses((status = OK, body = [Share])))]
async fn published_lists(State(app): State<Shared>) -> Result<Json<Vec<Share>>> {
    app.db.read(sharing::published).await.map(Json)
}

/// Offer a shared list to everyone.
#[utoipa::path(put, path = PUBLISH.pattern, params(("code" = String, Path)),
    responses((status = NO_CONTENT)))]
async fn publish_list(
    State(app): State<Shared>,
    _: Admin,
    Param(code): Param<Id>,
) -> Result<StatusCode> {
    app.db.write(move |db| sharing::set_published(db, code, true)).await.map(|()| DONE)
}

/// Stop offering a list to everyone. Its link goes on working.
#[utoipa::path(delete, path = UNPUBLISH.pattern, params(("code" = String, Path)),
    responses((status = NO_CONTENT)))]
async fn unpublish_list(
    State(app): State<Shared>,
    _: Admin,
    Param(code): Param<Id>,
) -> Result<StatusCode> {
    app.db.write(move |db| sharing::set_published(db, code, false)).await.map(|()| DONE)
}
