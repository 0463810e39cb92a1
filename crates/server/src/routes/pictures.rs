use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlour_game::Id;
use parlour_protocol::api::routes::{DOWNLOAD_PICTURE, UPLOAD_PICTURE};
use parlour_protocol::limits::PICTURE_BYTES;
use rusqlite::Connection;
use utoipa_axum::routes;

use super::common::{DONE, Routes};
use crate::accounts::Player;
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::body::{self, Param};
use crate::outlet;
use crate::sync::pictures::{self, Content};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(download_picture, upload_picture))
}

/// Fetch the bytes of one of your pictures.
#[utoipa::path(get, path = DOWNLOAD_PICTURE.pattern, params(("id" = String, Path)),
    responses((status = OK, content_type = "image/*")))]
async fn download_picture(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
) -> Result<impl IntoResponse> {
    let turn = app.lanes.exchanges.take(player.key).await;
    let account = player.key;
    let open = move |db: &Connection| {
        Ok(pictures::size(db, account, id)?.zip(pictures::piece(db, account, id, 0)?))
    };
    let (size, first) = app.db.read_slowly(open).await?.ok_or_else(|| Error::no_such("picture"))?;
    let media_type = pictures::media_type(&first).unwrap_or("application/octet-stream");
    let pieces = outlet::stream(false, move |mut outlet| async move {
        let (_turn, mut offset, mut next) = (turn, 0, Some(first));
        while let Some(piece) = next {
            offset += piece.len();
            outlet.send(&app.lanes, piece).await?;
            next = app.db.read_slowly(move |db| pictures::piece(db, account, id, offset)).await?;
        }
        Ok(outlet)
    });
    let length = [(header::CONTENT_LENGTH, size)];
    Ok(([(header::CONTENT_TYPE, media_type)], length, Body::from_stream(pieces)))
}

/// Store the bytes of a picture whose entry has been synced.
#[utoipa::path(put, path = UPLOAD_PICTURE.pattern, params(("id" = String, Path)),
    request_body(content(("image/*"))), responses((status = NO_CONTENT)))]
async fn upload_picture(
    State(app): State<Shared>,
    player: Player,
    Param(id): Param<Id>,
    body: Body,
) -> Result<StatusCode> {
    let (account, lanes) = (player.key, &app.lanes);
    let _exchange = lanes.exchanges.take(account).await;
    let upload = body::spool(body, PICTURE_BYTES, lanes).await?;
    let _turn = lanes.heavy_work.take(account).await;
    let _step = lanes.heavy_step().await;
    let content = lanes.bulk.run(move |()| Content::new(id, upload.all_bytes()?)).await?;
    lanes.write_heavily(&app.db, move |db| pictures::upload(db, account, &content)).await?;
    Ok(DONE)
}
