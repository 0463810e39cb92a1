//! Who may make an account for themselves.

use parlour_protocol::api::Registration;
use rusqlite::Connection;

use crate::db::Query;
use crate::error::Result;

const STORED_AS: [(Registration, &str); 3] = [
    (Registration::Open, "open"),
    (Registration::Invitation, "invitation"),
    (Registration::Closed, "closed"),
];

/// `None` until the host has chosen.
pub fn chosen(db: &Connection) -> Result<Option<Registration>> {
    let stored: Option<String> = db.one("SELECT registration FROM server", [], |row| row.get(0))?;
    Ok(STORED_AS
        .into_iter()
        .find(|(_, name)| stored.as_deref() == Some(name))
        .map(|(mode, _)| mode))
}

pub fn choose(db: &Connection, choice: Option<Registration>) -> Result<()> {
    let name = STORED_AS.into_iter().find(|(mode, _)| choice == Some(*mode)).map(|(_, name)| name);
    db.run("UPDATE server SET registration = ?", [name]).map(drop)
}

/// The mode while the host has chosen none.
pub fn by_default(strangers_can_reach: bool) -> Registration {
    if strangers_can_reach { Registration::Invitation } else { Registration::Open }
}
