//! Invitation codes.

use parlour_protocol::api::{ErrorCode, Invitation, Reason, Registration};
use parlour_protocol::limits::INVITATION_USES;
use rusqlite::Connection;

use crate::db::Query;
use crate::error::{Error, Result};
use crate::secret::Code;

/// The code that registering uses up, if it needs one.
pub fn needed(mode: Registration, typed: Option<&str>) -> Result<Option<Code>, Reason> {
    match mode {
        Registration::Open => Ok(None),
        Registration::Invitation => Ok(Some(Code::typed(typed.unwrap_or_default()))),
        Registration::Closed => Err(Reason::RegistrationClosed),
    }
}

pub fn check(db: &Connection, code: &Code) -> Result<()> {
    let message = "Registration needs an invitation code that is not used up";
    db.first("SELECT 1 FROM invitations WHERE code = ?", [code.as_str()], |_| Ok(()))?
        .ok_or_else(|| Error::new(ErrorCode::BadInvitation, message))
}

pub fn redeem(db: &Connection, code: &Code) -> Result<()> {
    check(db, code)?;
    db.run("UPDATE invitations SET uses_left = uses_left - 1 WHERE code = ?", [code.as_str()])?;
    db.run("DELETE FROM invitations WHERE uses_left = 0", []).map(drop)
}

pub fn create(db: &Connection, uses: u32) -> Result<Invitation> {
    if !(1..=INVITATION_USES).contains(&uses) {
        return Err(Reason::InvitationUses.into());
    }
    let code = Code::random(3).as_str().to_owned();
    db.run("INSERT INTO invitations VALUES (?, ?)", (&code, uses))?;
    Ok(Invitation { code, uses_left: uses })
}

pub fn list(db: &Connection) -> Result<Vec<Invitation>> {
    db.all("SELECT code, uses_left FROM invitations ORDER BY rowid", [], |row| {
        Ok(Invitation { code: row.get(0)?, uses_left: row.get(1)? })
    })
}

pub fn revoke(db: &Connection, code: &Code) -> Result<()> {
    db.run("DELETE FROM invitations WHERE code = ?", [code.as_str()]).map(drop)
}
