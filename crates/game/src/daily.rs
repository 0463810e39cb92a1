//! Which line of a game's bank belongs to which day.
//!
//! A bank has one line for each of [`BANK_DAYS`] days from [`FIRST_DAY`], and then starts again
//! from its first line. A released line never changes.

use crate::{Day, Game};

/// The day of daily number 1.
pub const FIRST_DAY: Day = Day::constant(2026, 1, 1);

/// Every day to the end of 2036.
pub const BANK_DAYS: usize = 4018;

/// A run of dailies, one a day. Streaks and leaderboards belong to a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// Matches [`crate::Summary::series`].
    pub key: &'static str,
    /// The first day on which players had it. A streak asks for it only from then on.
    pub since: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the daily puzzle for {day} cannot be read: {cause}")]
pub struct BankError {
    day: Day,
    cause: String,
}

/// The number that players see and share.
pub fn number(day: Day) -> i64 {
    day.days_since(FIRST_DAY) + 1
}

/// The line of `bank` for `day`.
pub fn entry(bank: &str, day: Day) -> Option<&str> {
    bank.lines().nth((number(day) - 1).rem_euclid(BANK_DAYS as i64) as usize)
}

/// The deal for `day`. The bank is an argument because a browser fetches it only when needed.
pub fn deal<G: Game>(bank: &str, day: Day) -> Result<G::Deal, BankError> {
    let fail = |cause: String| BankError { day, cause };
    let entry = entry(bank, day).ok_or_else(|| fail("the bank is cut short".into()))?;
    G::daily(entry).map_err(|error| fail(error.to_string()))
}
