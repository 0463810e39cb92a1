//! Ways in and out.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_protocol::api::{Account, ErrorCode, Login, NewAccount, Recovery, Session, Welcome};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::{DONE, Routes};
use crate::accounts::gate::Attempt;
use crate::accounts::password::Password;
use crate::accounts::sessions::Token;
use crate::accounts::{self, Name, Player, invitations, sessions};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::auth::{SetCookie, set_cookie};
use crate::http::body::Input;
use crate::http::visitor::Visitor;
use crate::secret::Code;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(session, log_in, log_out))
        .routes(routes!(log_out_everywhere))
        .routes(routes!(register))
        .routes(routes!(recover))
}

/// Say who is logged in and how this server is set up.
///
/// Asking also keeps the session alive.
#[utoipa::path(get, path = "/api/session", security(()), responses((status = OK, body = Session)))]
async fn session(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<(Option<SetCookie>, Json<Session>)> {
    let (mut account, mut cookie) = (None, None);
    if let Some(token) = visitor.token.clone() {
        let sought = token.clone();
        let live = app.db.read(move |db| sessions::find(db, &sought)).await?;
        if live.as_ref().is_some_and(|live| live.is_due) {
            cookie = Some(set_cookie(&visitor, Some(&token)));
            // A full disk must not lock players out of what is stored.
            app.db.write(move |db| sessions::prolong(db, &token)).await.ok();
        }
        account = live.map(|live| live.player.account);
    }
    let home_url = app.home_url.clone().filter(|_| visitor.is_on_localhost());
    let session = Session {
        version: env!("CARGO_PKG_VERSION").into(),
        client: app.assets.client().map(String::from),
        account,
        registration: app.db.read(invitations::registration).await?,
        public_url: app.public_url.as_ref().map(|url| url.base()).or(home_url),
    };
    Ok((cookie, Json(session)))
}

/// Log in.
#[utoipa::path(post, path = "/api/session", security(()), request_body = Login,
    responses((status = OK, body = Account)))]
async fn log_in(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(Login { name, password }): Input<Login>,
) -> Result<(SetCookie, Json<Account>)> {
    let attempt = Attempt::new(&name, visitor.address);
    let claimed = app.db.read(move |db| accounts::named(db, &name)).await?;
    let player = app.gate.verify(attempt, claimed, password).await?;
    let previous = visitor.token.clone();
    let start = move |db: &Connection| {
        accounts::ensure_current(db, &player)?;
        Ok((sessions::start(db, player.key, previous)?, player.account))
    };
    let (token, account) = app.db.write(start).await?;
    Ok((set_cookie(&visitor, Some(&token)), Json(account)))
}

/// Log out on this device.
#[utoipa::path(delete, path = "/api/session", security(()), responses((status = NO_CONTENT)))]
async fn log_out(State(app): State<Shared>, visitor: Visitor) -> (SetCookie, Result<StatusCode>) {
    let token = visitor.token.clone();
    // The cookie goes even if the write fails: the device may be a shared one.
    (set_cookie(&visitor, None), app.db.write(|db| sessions::end(db, token)).await.map(|()| DONE))
}

/// Log out on every device.
#[utoipa::path(delete, path = "/api/sessions", responses((status = NO_CONTENT)))]
async fn log_out_everywhere(
    State(app): State<Shared>,
    visitor: Visitor,
    player: Player,
) -> Result<(SetCookie, StatusCode)> {
    app.db.write(move |db| sessions::end_all(db, player.key)).await?;
    Ok((set_cookie(&visitor, None), DONE))
}

/// Make an account and log in.
#[utoipa::path(post, path = "/api/account", security(()), request_body = NewAccount,
    responses((status = OK, body = Welcome)))]
async fn register(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(new): Input<NewAccount>,
) -> Result<(SetCookie, Json<Welcome>)> {
    let attempt = Attempt::new(&new.name, visitor.address);
    let code = Code::typed(&new.invitation.unwrap_or_default());
    let offered = code.clone();
    let admission = app.db.read(move |db| invitations::check(db, &offered)).await;
    app.gate.try_code(attempt, admission)?;

    let name = Name::new(&new.name)?;
    let password = Password::new(&new.password, name.as_str())?;
    app.gate.count_registration(attempt)?;
    let hash = app.gate.hash(password).await?;
    let previous = visitor.token.clone();
    let create = move |db: &Connection| {
        invitations::redeem(db, &code)?;
        welcome(db, accounts::create(db, &name, &hash)?, previous)
    };
    let (token, welcome) = app.db.write(create).await?;
    Ok((set_cookie(&visitor, Some(&token)), Json(welcome)))
}

/// Set a new password with the recovery code, and log in.
#[utoipa::path(post, path = "/api/recovery", security(()), request_body = Recovery,
    responses((status = OK, body = Welcome)))]
async fn recover(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(Recovery { name, recovery_code, password }): Input<Recovery>,
) -> Result<(SetCookie, Json<Welcome>)> {
    let password = Password::new(&password, &name)?;
    // Counted apart from passwords, since whoever needs the code has just got those wrong.
    let attempt = Attempt::new(&format!("{name}\0recovery"), visitor.address);
    let code = Code::typed(&recovery_code);
    let owner = move |db: &Connection| {
        let wrong = || Error::new(ErrorCode::WrongCredentials, "Wrong name or recovery code");
        accounts::with_recovery_code(db, &name, &code)?.ok_or_else(wrong)
    };
    app.gate.try_code(attempt, app.db.read(owner.clone()).await)?;

    let hash = app.gate.hash(password).await?;
    let previous = visitor.token.clone();
    let reset = move |db: &Connection| {
        // Again, so that a code works once even if it is sent twice at once.
        let player = owner(db)?;
        accounts::set_password(db, player.key, &hash)?;
        welcome(db, player, previous)
    };
    let (token, welcome) = app.db.write(reset).await?;
    app.gate.forgive(&welcome.account.name);
    Ok((set_cookie(&visitor, Some(&token)), Json(welcome)))
}

fn welcome(db: &Connection, player: Player, previous: Option<Token>) -> Result<(Token, Welcome)> {
    Ok((sessions::start(db, player.key, previous)?, accounts::renew_recovery_code(db, player)?))
}
