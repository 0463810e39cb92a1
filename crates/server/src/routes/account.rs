//! A player's own account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_protocol::api::routes::{
    CHANGE_PASSWORD, DELETE_ACCOUNT, NEW_RECOVERY_CODE, SET_PREFERENCES,
};
use parlour_protocol::api::{Account, Confirmation, PasswordChange, Preferences, Welcome};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::common::{DONE, Routes};
use super::entry::{Entry, confirm};
use crate::accounts::password::Password;
use crate::accounts::sessions::Session;
use crate::accounts::{self, Player, credentials};
use crate::app::Shared;
use crate::cookies::SetCookies;
use crate::error::Result;
use crate::http::body::Input;
use crate::http::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(set_preferences, delete_account))
        .routes(routes!(change_password))
        .routes(routes!(renew_recovery_code))
}

/// Join or leave the leaderboards.
#[utoipa::path(patch, path = SET_PREFERENCES.pattern, request_body = Preferences,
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
#[utoipa::path(delete, path = DELETE_ACCOUNT.pattern, request_body = Confirmation,
    responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): State<Shared>,
    visitor: Visitor,
    session: Session,
    Input(Confirmation { password }): Input<Confirmation>,
) -> Result<(SetCookies, StatusCode)> {
    let player = confirm(&app, &visitor, &session, password).await?;
    app.remove_account(player).await?;
    Ok((app.cookies.log_out(visitor.is_https), DONE))
}

/// Change the password, log out every other device, and replace the recovery code.
#[utoipa::path(put, path = CHANGE_PASSWORD.pattern, request_body = PasswordChange,
    responses((status = OK, body = Welcome)))]
async fn change_password(
    State(app): State<Shared>,
    mut visitor: Visitor,
    session: Session,
    Input(change): Input<PasswordChange>,
) -> Result<(SetCookies, Json<Welcome>)> {
    let new = Password::new(&change.new, &session.player.account.name)?;
    let player = confirm(&app, &visitor, &session, change.current).await?;
    let hash = app.gate.hash(new).await?;
    visitor.is_https |= session.terms.is_https;
    let entry = Entry::new(&app, visitor, Some(session.terms.is_shared_device));
    let change = move |db: &Connection| {
        credentials::ensure_current(db, &player)?;
        credentials::set_password(db, player.key, &hash)?;
        Ok((entry.log_in(db, &player)?, Json(credentials::renew_recovery_code(db, player)?)))
    };
    app.db.write(change).await
}

/// Make a new recovery code in place of the old one.
#[utoipa::path(post, path = NEW_RECOVERY_CODE.pattern, request_body = Confirmation,
    responses((status = OK, body = Welcome)))]
async fn renew_recovery_code(
    State(app): State<Shared>,
    visitor: Visitor,
    session: Session,
    Input(Confirmation { password }): Input<Confirmation>,
) -> Result<Json<Welcome>> {
    let player = confirm(&app, &visitor, &session, password).await?;
    let renew = move |db: &Connection| {
        credentials::ensure_current(db, &player)?;
        credentials::renew_recovery_code(db, player)
    };
    app.db.write(renew).await.map(Json)
}
