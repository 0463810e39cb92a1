//! Looking after other people's accounts. No route here shows an admin anyone's data.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use parlour_game::Id;
use parlour_protocol::api::{
    AccountRow, Class, ClassAccounts, ErrorCode, Invitation, NewInvitation, NewPassword,
    RegistrationChange, Role,
};
use utoipa_axum::routes;

use super::{DONE, Routes};
use crate::accounts::password::Password;
use crate::accounts::{self, Player, class, invitations};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::auth::Admin;
use crate::http::body::{Input, Param};
use crate::secret::Code;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_accounts, add_class))
        .routes(routes!(set_role, remove_account))
        .routes(routes!(reset_password))
        .routes(routes!(set_registration))
        .routes(routes!(list_invitations, invite))
        .routes(routes!(revoke_invitation))
}

/// List the accounts.
#[utoipa::path(get, path = "/api/admin/accounts", responses((status = OK, body = [AccountRow])))]
async fn list_accounts(State(app): State<Shared>, _: Admin) -> Result<Json<Vec<AccountRow>>> {
    app.db.read_slowly(accounts::list).await.map(Json)
}

/// Make an account, with a password, for each name in a pasted list.
#[utoipa::path(post, path = "/api/admin/accounts", request_body = Class,
    responses((status = OK, body = ClassAccounts)))]
async fn add_class(
    State(app): State<Shared>,
    _: Admin,
    Input(Class { names }): Input<Class>,
) -> Result<Json<ClassAccounts>> {
    let mut pupils = Vec::new();
    // One hash at a time, so that logins are served in between.
    for pupil in class::read(&names)? {
        let password = Password::generate();
        pupils.push((pupil, password.as_str().to_owned(), app.gate.hash(password).await?));
    }
    app.db.write(|db| class::enrol(db, pupils)).await.map(Json)
}

/// Make another account an admin, or an ordinary player.
#[utoipa::path(patch, path = "/api/admin/accounts/{id}", params(("id" = String, Path)),
    request_body = Role, responses((status = NO_CONTENT)))]
async fn set_role(
    State(app): State<Shared>,
    admin: Admin,
    Param(id): Param<Id>,
    Input(role): Input<Role>,
) -> Result<StatusCode> {
    let player = someone_else(&app, &admin, id).await?;
    app.db.write(move |db| accounts::set_admin(db, player.key, role.admin)).await.map(|()| DONE)
}

/// Delete another account and all its data.
#[utoipa::path(delete, path = "/api/admin/accounts/{id}", params(("id" = String, Path)),
    responses((status = NO_CONTENT)))]
async fn remove_account(
    State(app): State<Shared>,
    admin: Admin,
    Param(id): Param<Id>,
) -> Result<StatusCode> {
    let player = someone_else(&app, &admin, id).await?;
    app.db.write(move |db| accounts::delete(db, player.key)).await?;
    tracing::info!(by = admin.0.account.name, name = player.account.name, "account removed");
    Ok(DONE)
}

/// Give another account a new password, and log it out everywhere.
#[utoipa::path(post, path = "/api/admin/accounts/{id}/password", params(("id" = String, Path)),
    responses((status = OK, body = NewPassword)))]
async fn reset_password(
    State(app): State<Shared>,
    admin: Admin,
    Param(id): Param<Id>,
) -> Result<Json<NewPassword>> {
    let Player { key, account, .. } = someone_else(&app, &admin, id).await?;
    let password = Password::generate();
    let new = NewPassword { name: account.name, password: password.as_str().to_owned() };
    let hash = app.gate.hash(password).await?;
    app.db.write(move |db| accounts::reset_password(db, key, &hash)).await?;
    app.gate.forgive(&new.name);
    tracing::info!(by = admin.0.account.name, name = new.name, "password reset");
    Ok(Json(new))
}

/// One's own account asks for its password first, and so the last admin cannot go by a slip.
async fn someone_else(app: &App, Admin(admin): &Admin, id: Id) -> Result<Player> {
    if id == admin.account.id {
        return Err(Error::new(
            ErrorCode::Forbidden,
            "An admin cannot do that to their own account",
        ));
    }
    app.db.read(move |db| accounts::with_id(db, id)).await
}

/// Choose who may register.
#[utoipa::path(put, path = "/api/admin/registration", request_body = RegistrationChange,
    responses((status = NO_CONTENT)))]
async fn set_registration(
    State(app): State<Shared>,
    _: Admin,
    Input(RegistrationChange { registration }): Input<RegistrationChange>,
) -> Result<StatusCode> {
    app.db.write(move |db| invitations::set_registration(db, registration)).await.map(|()| DONE)
}

/// List the invitation codes that are not used up.
#[utoipa::path(get, path = "/api/admin/invitations", responses((status = OK, body = [Invitation])))]
async fn list_invitations(State(app): State<Shared>, _: Admin) -> Result<Json<Vec<Invitation>>> {
    app.db.read(invitations::list).await.map(Json)
}

/// Make an invitation code.
#[utoipa::path(post, path = "/api/admin/invitations", request_body = NewInvitation,
    responses((status = OK, body = Invitation)))]
async fn invite(
    State(app): State<Shared>,
    _: Admin,
    Input(NewInvitation { uses }): Input<NewInvitation>,
) -> Result<Json<Invitation>> {
    app.db.write(move |db| invitations::create(db, uses)).await.map(Json)
}

/// End an invitation code.
#[utoipa::path(delete, path = "/api/admin/invitations/{code}", params(("code" = String, Path)),
    responses((status = NO_CONTENT)))]
async fn revoke_invitation(
    State(app): State<Shared>,
    _: Admin,
    Param(code): Param<String>,
) -> Result<StatusCode> {
    app.db.write(move |db| invitations::revoke(db, &Code::typed(&code))).await.map(|()| DONE)
}
