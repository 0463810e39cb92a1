//! Making a class's accounts from a pasted list of names.

use parlour_protocol::api::{ClassAccounts, NewPassword, Reason, SkippedName};
use parlour_protocol::limits::CLASS_SIZE;
use rusqlite::Connection;

use super::directory;
use super::hasher::Hash;
use super::name::Name;
use crate::db::Query;
use crate::error::{Error, Result};

const HEADERS: [&str; 9] = [
    "name",
    "names",
    "full name",
    "first name last name",
    "last name first name",
    "pupil",
    "pupils",
    "student",
    "students",
];

pub struct Pupil {
    /// Counted from 1.
    pub line: usize,
    pub name: String,
}

/// One name a line, as copied from a document or from the columns of a spreadsheet.
pub fn read(text: &str) -> Result<Vec<Pupil>> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']));
    let mut pupils: Vec<Pupil> = lines
        .map(|(line, text)| Pupil { line, name: without_marker(text) })
        .filter(|pupil| !pupil.name.is_empty())
        .collect();
    if pupils.len() > 1 && HEADERS.contains(&&*pupils[0].name.to_lowercase()) {
        pupils.remove(0);
    }
    if pupils.len() > CLASS_SIZE {
        return Err(Reason::ClassTooLarge.into());
    }
    Ok(pupils)
}

/// Drops the bullet or the number of a list item.
fn without_marker(line: &str) -> String {
    let is_marker = |word: &str| match word.strip_suffix(['.', ')']) {
        Some(number) => number.parse::<u32>().is_ok(),
        None => ["-", "*", "•", "–"].contains(&word),
    };
    let mut words = line.split_whitespace().peekable();
    words.next_if(|word| is_marker(word));
    words.collect::<Vec<_>>().join(" ")
}

/// Makes the accounts whose names can be used, and says why the others cannot.
pub fn enrol(db: &Connection, pupils: Vec<(Pupil, String, Hash)>) -> Result<ClassAccounts> {
    let mut class = ClassAccounts { created: Vec::new(), skipped: Vec::new() };
    for (Pupil { line, name }, password, hash) in pupils {
        match add_pupil(db, &name, &hash) {
            Ok(name) => class.created.push(NewPassword { name, password }),
            Err(Error { public, cause: None }) => {
                class.skipped.push(SkippedName {
                    line,
                    name,
                    reason: public.message.clone(),
                    error: public,
                });
            }
            Err(fault) => return Err(fault),
        }
    }
    Ok(class)
}

/// Returns the name as it is stored.
fn add_pupil(db: &Connection, name: &str, password: &Hash) -> Result<String> {
    let player = directory::create(db, &Name::new(name)?, password)?;
    db.run("UPDATE accounts SET in_class = 1 WHERE key = ?", [player.key])?;
    Ok(player.account.name)
}
