//! The ways in that need no old password: registering, and the recovery code.

use axum::Json;
use axum::extract::State;
use parlour_protocol::api::routes::{RECOVER, REGISTER};
use parlour_protocol::api::{NewAccount, Recovery, Welcome};
use rusqlite::Connection;
use utoipa_axum::routes;

use super::common::Routes;
use super::entry::{self, Entry};
use crate::accounts::password::Password;
use crate::accounts::{self, Attempt, Name, Secret, credentials, invitations};
use crate::app::Shared;
use crate::cookies::SetCookies;
use crate::error::Result;
use crate::http::body::Input;
use crate::http::visitor::Visitor;
use crate::secret::Code;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(register)).routes(routes!(recover))
}

/// Make an account and log in.
#[utoipa::path(post, path = REGISTER.pattern, security(()), request_body = NewAccount,
    responses((status = OK, body = Welcome)))]
async fn register(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(new): Input<NewAccount>,
) -> Result<(SetCookies, Json<Welcome>)> {
    let mode = app.registration(visitor.is_from_outside).await?;
    let invitation = invitations::needed(mode, new.invitation.as_deref())?;
    if let Some(code) = invitation.clone() {
        let attempt = Attempt::new(Secret::Invitation, &new.name, visitor.address, None);
        app.gate.try_code(attempt, app.db.read(move |db| invitations::check(db, &code)).await)?;
    }
    let name = Name::new(&new.name)?;
    let password = Password::new(&new.password, name.as_str())?;
    app.gate.count_registration(visitor.address)?;
    let hash = app.gate.hash(password).await?;
    let entry = Entry::new(&app, visitor, new.shared_device);
    let create = move |db: &Connection| {
        invitation.map_or(Ok(()), |code| invitations::redeem(db, &code))?;
        let player = accounts::create(db, &name, &hash)?;
        Ok((entry.log_in(db, &player)?, Json(credentials::renew_recovery_code(db, player)?)))
    };
    app.db.write(create).await
}

/// Set a new password with the recovery code, and log in.
#[utoipa::path(post, path = RECOVER.pattern, security(()), request_body = Recovery,
    responses((status = OK, body = Welcome)))]
async fn recover(
    State(app): State<Shared>,
    visitor: Visitor,
    Input(Recovery { name, recovery_code, password, shared_device }): Input<Recovery>,
) -> Result<(SetCookies, Json<Welcome>)> {
    let password = Password::new(&password, &name)?;
    let attempt = entry::attempt(&app, &visitor, Secret::RecoveryCode, &name).await?;
    let code = Code::typed(&recovery_code);
    let owner = move |db: &Connection| credentials::recovery_code_owner(db, &name, &code);
    app.gate.try_code(attempt, app.db.read(owner.clone()).await)?;

    let hash = app.gate.hash(password).await?;
    let entry = Entry::new(&app, visitor, shared_device);
    let reset = move |db: &Connection| {
        // Again, so that a code works once even if it is sent twice at once.
        let player = owner(db)?;
        credentials::set_password(db, player.key, &hash)?;
        Ok((entry.log_in(db, &player)?, credentials::renew_recovery_code(db, player)?))
    };
    let (cookies, welcome) = app.db.write(reset).await?;
    app.gate.forgive(&welcome.account.name);
    Ok((cookies, Json(welcome)))
}
