//! Logging in and out.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlour_protocol::api::routes::{LOG_IN, LOG_OUT, LOG_OUT_EVERYWHERE, SESSION};
use parlour_protocol::api::{self, Account, Login, PasswordAgain, Welcome};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::common::{DONE, Routes};
use super::entry::{self, Entry};
use crate::accounts::sessions::{self, Session, Terms};
use crate::accounts::{self, Secret, credentials, devices};
use crate::app::{App, Shared};
use crate::cookies::SetCookies;
use crate::error::Result;
use crate::http::body::Input;
use crate::http::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(session, log_in, log_out)).routes(routes!(log_out_everywhere))
}

/// Say who is logged in and how this server is set up.
///
/// Asking also keeps the session alive.
#[utoipa::path(get, path = SESSION.pattern, security(()),
    responses((status = OK, body = api::Session)))]
async fn session(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<(SetCookies, Json<api::Session>)> {
    let tokens = visitor.tokens.sessions.clone();
    let session = app.db.read(move |db| sessions::find(db, &tokens)).await?;
    let cookies = match session.clone().filter(Session::needs_prolonging) {
        // A full disk must not lock players out of what is stored. The next visit tries again.
        Some(session) => prolong(&app, &visitor, session).await.unwrap_or_default(),
        None => SetCookies::default(),
    };
    let needs_base = app.addresses.public_url.is_some() || visitor.is_on_loopback_page;
    let public_url = needs_base.then(|| app.addresses.shared_urls().into_iter().next()).flatten();
    let answer = api::Session {
        version: env!("CARGO_PKG_VERSION").into(),
        client: app.client.clone(),
        shared_device: session.as_ref().is_some_and(|session| session.terms.is_shared_device),
        account: session.map(|session| session.player.account),
        registration: app.registration(visitor.is_from_outside).await?,
        loopback_only: public_url.is_none() && visitor.is_on_loopback_page,
        public_url,
    };
    Ok((cookies, Json(answer)))
}

async fn prolong(app: &App, visitor: &Visitor, session: Session) -> Result<SetCookies> {
    let terms = Terms { is_https: session.terms.is_https || visitor.is_https, ..session.terms };
    let (cookies, tokens) = (app.cookies.clone(), visitor.tokens.devices.clone());
    let prolong = move |db: &Connection| {
        sessions::prolong(db, &session.token)?;
        let device = devices::remember(db, session.player.key, &tokens)?;
        Ok(cookies.log_in(&session.token, &device, terms))
    };
    app.db.write(prolong).await
}

/// Log in.
#[utoipa::path(post, path = LOG_IN.pattern, security(()), request_body = Login,
    responses((status = OK, body = Account)))]
async fn log_in(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(Login { name, password, shared_device }): Input<Login>,
) -> Result<(SetCookies, Json<Account>)> {
    let attempt = entry::attempt(&app, &visitor, Secret::Password, &name).await?;
    let claimed = app.db.read(move |db| accounts::named(db, &name)).await?;
    let player = app.gate.verify(attempt, claimed, password).await?;
    let entry = Entry::new(&app, visitor, shared_device);
    let start = move |db: &Connection| {
        credentials::ensure_current(db, &player)?;
        Ok((entry.log_in(db, &player)?, Json(player.account)))
    };
    app.db.write(start).await
}

/// Log out on this device.
#[utoipa::path(delete, path = LOG_OUT.pattern, security(()), responses((status = NO_CONTENT)))]
async fn log_out(State(app): State<Shared>, visitor: Visitor) -> (SetCookies, Result<StatusCode>) {
    let ended = app.db.write(move |db| sessions::end(db, &visitor.tokens.sessions)).await;
    // The cookie goes even if the write fails: the device may be a shared one.
    (app.cookies.log_out(visitor.is_https), ended.map(|()| DONE))
}

/// Log out on every device, and end the recovery code.
///
/// The next code is given only for the password, or whoever found a session open could take the
/// account with it.
#[utoipa::path(delete, path = LOG_OUT_EVERYWHERE.pattern, request_body = Option<PasswordAgain>,
    responses((status = OK, body = Welcome), (status = NO_CONTENT)))]
async fn log_out_everywhere(
    State(app): State<Shared>,
    visitor: Visitor,
    session: Session,
    Input(PasswordAgain { password }): Input<PasswordAgain>,
) -> Result<(SetCookies, Response)> {
    let owner = match password {
        Some(password) => Some(entry::confirm(&app, &visitor, &session, password).await?),
        None => None,
    };
    let end = move |db: &Connection| {
        credentials::ensure_current(db, &session.player)?;
        credentials::shut_others_out(db, session.player.key)?;
        owner.map(|owner| credentials::renew_recovery_code(db, owner)).transpose()
    };
    let answer = match app.db.write(end).await? {
        Some(welcome) => Json(welcome).into_response(),
        None => DONE.into_response(),
    };
    Ok((app.cookies.log_out(visitor.is_https), answer))
}
