//! Who may register.

use parlour_protocol::api::{ErrorCode, Invitation, Registration};
use rusqlite::Connection;

use crate::db::Query;
use crate::error::{Error, Result};
use crate::secret::Code;

const MAX_USES: u32 = 10_000;

pub fn registration(db: &Connection) -> Result<Registration> {
    let mode: String = db.one("SELECT registration FROM server", [], |row| row.get(0))?;
    Ok(match mode.as_str() {
        "open" => Registration::Open,
        "invitation" => Registration::Invitation,
        _ => Registration::Closed,
    })
}

pub fn set_registration(db: &Connection, registration: Registration) -> Result<()> {
    let mode = match registration {
        Registration::Open => "open",
        Registration::Invitation => "invitation",
        Registration::Closed => "closed",
    };
    db.run("UPDATE server SET registration = ?", [mode]).map(drop)
}

/// Whether someone with this code may register, and if so whether that uses the code.
pub fn check(db: &Connection, code: &Code) -> Result<bool> {
    match registration(db)? {
        Registration::Open => Ok(false),
        Registration::Closed => {
            let message = "Registration is closed; ask whoever runs this server for an account";
            Err(Error::new(ErrorCode::Forbidden, message))
        }
        Registration::Invitation => {
            let sql = "SELECT 1 FROM invitations WHERE code = ?";
            let message = "Registration needs an invitation code that is not used up";
            db.first(sql, [code.as_str()], |_| Ok(true))?
                .ok_or_else(|| Error::new(ErrorCode::BadInvitation, message))
        }
    }
}

pub fn redeem(db: &Connection, code: &Code) -> Result<()> {
    if check(db, code)? {
        db.run("UPDATE invitations SET uses_left = uses_left - 1 WHERE code = ?", [code.as_str()])?;
        db.run("DELETE FROM invitations WHERE uses_left = 0", [])?;
    }
    Ok(())
}

pub fn create(db: &Connection, uses: u32) -> Result<Invitation> {
    if !(1..=MAX_USES).contains(&uses) {
        let message = format!("An invitation is for 1 to {MAX_USES} accounts");
        return Err(Error::new(ErrorCode::BadRequest, message));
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
