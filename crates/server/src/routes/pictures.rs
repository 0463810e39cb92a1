use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlour_game::Id;
use parlour_protocol::limits::PICTURE_BYTES;
use utoipa_axum::routes;

use super::{DONE, Routes};
use crate::accounts::Player;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::body::{self, Param};
use crate::sync::pictures::{self, Content};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(download_picture, upload_picture))
}

/// Fetch the bytes of one of your pictures.
#[utoipa::path(get, path = "/api/pictures/{id}", params(("id" = String, Path)),
    responses((status = OK, content_type = "image/*")))]
async fn download_picture(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
) -> Result<impl IntoResponse> {
    let bytes = app.db.read(move |db| pictures::download(db, player.key, id)).await?;
    let bytes = bytes.ok_or_else(|| Error::no_such("picture"))?;
    let media_type = pictures::media_type(&bytes).unwrap_or("application/octet-stream");
    Ok(([(header::CONTENT_TYPE, media_type)], bytes))
}

/// Store the bytes of a picture whose entry has been synced.
#[utoipa::path(put, path = "/api/pictures/{id}", params(("id" = String, Path)),
    request_body(content(("image/*"))), responses((status = NO_CONTENT)))]
async fn upload_picture(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
    body: Body,
) -> Result<StatusCode> {
    let bytes = body::read(body, PICTURE_BYTES).await?;
    let content = app.checkers.run(move |()| Content::new(id, bytes)).await?;
    app.db.write(move |db| pictures::upload(db, player.key, &content)).await.map(|()| DONE)
}
