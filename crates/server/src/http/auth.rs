//! The session cookie, and the extractors by which a handler demands a login.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use parlour_protocol::api::ErrorCode;

use super::visitor::Visitor;
use crate::accounts::Player;
use crate::accounts::sessions::{self, LIFETIME_MS, Token};
use crate::app::Shared;
use crate::error::{Error, Result};

pub const COOKIE: &str = "parlour_session";

pub type SetCookie = [(HeaderName, String); 1];

pub fn token(headers: &HeaderMap) -> Option<Token> {
    // Not `to_str`: another program on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
        .find_map(|(name, value)| (name == COOKIE).then(|| Token(value.to_owned())))
}

/// With no token, it clears the cookie.
pub fn set_cookie(visitor: &Visitor, token: Option<&Token>) -> SetCookie {
    let (value, seconds) = token.map_or(("", 0), |token| (&token.0, LIFETIME_MS / 1000));
    let secure = if visitor.is_https { "; Secure" } else { "" };
    let flags = "Path=/; HttpOnly; SameSite=Strict";
    [(header::SET_COOKIE, format!("{COOKIE}={value}; Max-Age={seconds}; {flags}{secure}"))]
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let token = token(&parts.headers).ok_or_else(Error::logged_out)?;
        let session = app.db.read(move |db| sessions::find(db, &token)).await?;
        session.map(|session| session.player).ok_or_else(Error::logged_out)
    }
}

pub struct Admin(pub Player);

impl FromRequestParts<Shared> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self> {
        let player = Player::from_request_parts(parts, app).await?;
        let refusal = || Error::new(ErrorCode::Forbidden, "Only an admin can do that");
        player.account.admin.then_some(Self(player)).ok_or_else(refusal)
    }
}
