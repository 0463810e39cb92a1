//! A player's own account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_protocol::api::{
    Account, Confirmation, ErrorCode, PasswordChange, Preferences, Welcome,
};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::{DONE, Routes};
use crate::accounts::gate::Attempt;
use crate::accounts::password::Password;
use crate::accounts::{self, Player, sessions};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::auth::{SetCookie, set_cookie};
use crate::http::body::Input;
use crate::http::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(set_preferences, delete_account))
        .routes(routes!(change_password))
        .routes(routes!(renew_recovery_code))
}

/// Join or leave the leaderboards.
#[utoipa::path(patch, path = "/api/account", request_body = Preferences,
    responses((status = OK, body = Account)))]
async fn set_preferences(
    State(app): State<Shared>,
    Player { key, account, .. }: Player,
    Input(preferences): Input<Preferences>,
) -> Result<Json<Account>> {
    let leaderboards = preferences.leaderboards.unwrap_or(account.leaderboards);
    app.db.write(move |db| accounts::set_leaderboards(db, key, leaderboards)).await?;
    Ok(Json(Account { leaderboards, ..account }))
}

/// Delete the account and all its data.
#[utoipa::path(delete, path = "/api/account", request_body = Confirmation,
    responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): State<Shared>,
    visitor: Visitor,
    player: Player,
    Input(Confirmation { password }): Input<Confirmation>,
) -> Result<(SetCookie, StatusCode)> {
    let player = confirm(&app, &visitor, player, password).await?;
    let delete = move |db: &Connection| {
        accounts::ensure_current(db, &player)?;
        accounts::delete(db, player.key)
    };
    app.db.write(delete).await?;
    Ok((set_cookie(&visitor, None), DONE))
}

/// Change the password, and log out every other device.
#[utoipa::path(put, path = "/api/account/password", request_body = PasswordChange,
    responses((status = NO_CONTENT)))]
async fn change_password(
    State(app): State<Shared>,
    visitor: Visitor,
    player: Player,
    Input(change): Input<PasswordChange>,
) -> Result<(SetCookie, StatusCode)> {
    let new = Password::new(&change.new, &player.account.name)?;
    let player = confirm(&app, &visitor, player, change.current).await?;
    let hash = app.gate.hash(new).await?;
    let change = move |db: &Connection| {
        accounts::ensure_current(db, &player)?;
        accounts::set_password(db, player.key, &hash)?;
        sessions::start(db, player.key, None)
    };
    let token = app.db.write(change).await?;
    Ok((set_cookie(&visitor, Some(&token)), DONE))
}

/// Make a new recovery code in place of the old one.
#[utoipa::path(post, path = "/api/account/recovery-code", request_body = Confirmation,
    responses((status = OK, body = Welcome)))]
async fn renew_recovery_code(
    State(app): State<Shared>,
    visitor: Visitor,
    player: Player,
    Input(Confirmation { password }): Input<Confirmation>,
) -> Result<Json<Welcome>> {
    let player = confirm(&app, &visitor, player, password).await?;
    let renew = move |db: &Connection| {
        accounts::ensure_current(db, &player)?;
        accounts::renew_recovery_code(db, player)
    };
    app.db.write(renew).await.map(Json)
}

/// A session left open on a shared device is not enough for these routes.
async fn confirm(app: &App, visitor: &Visitor, player: Player, password: String) -> Result<Player> {
    let attempt = Attempt::new(&player.account.name, visitor.address);
    app.gate.verify(attempt, Some(player), password).await.map_err(|error| {
        match error.public.code {
            code @ ErrorCode::WrongCredentials => Error::new(code, "That is not your password"),
            _ => error,
        }
    })
}
