//! The extractors by which a handler demands a login.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlour_protocol::api::Reason;

use crate::accounts::Player;
use crate::accounts::sessions::{self, Session};
use crate::app::Shared;
use crate::error::{Error, Result};

impl FromRequestParts<Shared> for Session {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let tokens = app.cookies.read(&parts.headers).sessions;
        app.db.read(move |db| sessions::find(db, &tokens)).await?.ok_or_else(Error::logged_out)
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        Ok(Session::from_request_parts(parts, app).await?.player)
    }
}

pub struct Admin(pub Session);

impl FromRequestParts<Shared> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let session = Session::from_request_parts(parts, app).await?;
        Ok(session.player.account.admin.then_some(Self(session)).ok_or(Reason::AdminOnly)?)
    }
}
