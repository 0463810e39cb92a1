//! Looking after other people's accounts. No route here shows an admin anyone's data.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_game::Id;
use parlour_protocol::api::routes::{ACCOUNTS, REMOVE_ACCOUNT, RESET_PASSWORD, SET_ROLE};
use parlour_protocol::api::{AccountRow, NewPassword, PasswordAgain, Reason, Role};
use utoipa_axum::routes;

use super::common::{DONE, Routes};
use super::entry::confirm;
use crate::accounts::password::Password;
use crate::accounts::{self, Player, credentials};
use crate::app::{App, Shared};
use crate::error::Result;
use crate::http::auth::Admin;
use crate::http::body::{Input, Param};
use crate::http::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_accounts))
        .routes(routes!(set_role, remove_account))
        .routes(routes!(reset_password))
}

/// List the accounts.
#[utoipa::path(get, path = ACCOUNTS.pattern, responses((status = OK, body = [AccountRow])))]
async fn list_accounts(State(app): State<Shared>, _: Admin) -> Result<Json<Vec<AccountRow>>> {
    app.db.read_slowly(accounts::list).await.map(Json)
}

/// Make another account an admin, or an ordinary player.
#[utoipa::path(patch, path = SET_ROLE.pattern, params(("id" = String, Path)),
    request_body = Role, responses((status = NO_CONTENT)))]
async fn set_role(
    State(app): State<Shared>,
    visitor: Visitor,
    admin: Admin,
    Param(id): Param<Id>,
    Input(role): Input<Role>,
) -> Result<StatusCode> {
    let player = account_to_change(&app, &visitor, &admin, id, role.password).await?;
    app.db.write(move |db| accounts::set_admin(db, player.key, role.admin)).await.map(|()| DONE)
}

/// Delete another account and all its data.
#[utoipa::path(delete, path = REMOVE_ACCOUNT.pattern, params(("id" = String, Path)),
    request_body = PasswordAgain, responses((status = NO_CONTENT)))]
async fn remove_account(
    State(app): State<Shared>,
    visitor: Visitor,
    admin: Admin,
    Param(id): Param<Id>,
    Input(PasswordAgain { password }): Input<PasswordAgain>,
) -> Result<StatusCode> {
    let player = account_to_change(&app, &visitor, &admin, id, password).await?;
    let name = player.account.name.clone();
    app.remove_account(player).await?;
    tracing::info!(by = admin.0.player.account.name, name, "account removed");
    Ok(DONE)
}

/// Give another account a new password, and log it out everywhere.
#[utoipa::path(post, path = RESET_PASSWORD.pattern, params(("id" = String, Path)),
    request_body = PasswordAgain, responses((status = OK, body = NewPassword)))]
async fn reset_password(
    State(app): State<Shared>,
    visitor: Visitor,
    admin: Admin,
    Param(id): Param<Id>,
    Input(PasswordAgain { password }): Input<PasswordAgain>,
) -> Result<Json<NewPassword>> {
    let Player { key, account, .. } =
        account_to_change(&app, &visitor, &admin, id, password).await?;
    let password = Password::generate();
    let new = NewPassword { name: account.name, password: password.as_str().to_owned() };
    let hash = app.gate.hash(password).await?;
    app.db.write(move |db| credentials::set_password(db, key, &hash)).await?;
    app.gate.forgive(&new.name);
    tracing::info!(by = admin.0.player.account.name, name = new.name, "password reset");
    Ok(Json(new))
}

/// Each change needs the admin's password, however lately it was given: a teacher steps away in
/// a moment. Their own account is out of bounds, so that the last admin cannot go by a slip.
async fn account_to_change(
    app: &App,
    visitor: &Visitor,
    Admin(session): &Admin,
    id: Id,
    password: Option<String>,
) -> Result<Player> {
    if id == session.player.account.id {
        return Err(Reason::OwnAccount.into());
    }
    confirm(app, visitor, session, password.ok_or(Reason::PasswordNeeded)?).await?;
    app.db.read(move |db| accounts::with_id(db, id)).await
}
