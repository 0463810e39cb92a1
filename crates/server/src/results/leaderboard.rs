use parlour_game::{Day, Summary};
use parlour_protocol::api::{Leaderboard, Standing};
use rusqlite::Connection;

use super::Replayed;
use crate::accounts::AccountKey;
use crate::clock::now_ms;
use crate::db::Query;
use crate::error::Result;

const SHOWN: usize = 100;
/// Kiribati's, where each day begins first.
const EARLIEST_ZONE_MINUTES: i16 = 14 * 60;

/// As in the player's own statistics, the attempt that ended first is the one that counts.
pub fn enter(db: &Connection, account: AccountKey, game: &Replayed) -> Result<()> {
    let Summary { game: kind, played_at, helped, effort, clock_ms, .. } = &game.summary;
    let Some(day) = game.summary.daily().filter(|_| game.is_from_bank) else { return Ok(()) };
    let ranked = game.summary.is_won() && is_on_time(&game.summary, day);
    let clock_ms = i64::try_from(*clock_ms).unwrap_or(i64::MAX);
    db.run(
        "INSERT INTO daily_results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE SET (played_at, ranked, helped, effort, clock_ms) = (?4, ?5, ?6, ?7, ?8)
         WHERE ?4 < played_at",
        (kind, day.to_string(), account, played_at, ranked, helped, effort, clock_ms),
    )
    .map(drop)
}

/// A result may arrive late, from a device that was offline, but never early.
fn is_on_time(summary: &Summary, day: Day) -> bool {
    summary.is_timely_daily()
        && Day::at(summary.start.at, summary.start.offset_minutes) == day
        && day <= Day::at(now_ms(), EARLIEST_ZONE_MINUTES)
}

pub fn read(db: &Connection, reader: AccountKey, game: &str, day: Day) -> Result<Leaderboard> {
    let sql = "SELECT rank() OVER (ORDER BY helped, effort, clock_ms) AS place,
                      name, helped, effort, clock_ms, account = ?3
               FROM daily_results JOIN accounts ON key = account
               WHERE game = ?1 AND day = ?2 AND ranked AND leaderboards
               ORDER BY place, played_at";
    let all = db.all(sql, (game, day.to_string(), reader), |row| {
        let (rank, name, helped, effort, clock_ms, you) = row.try_into()?;
        Ok(Standing { rank, name, helped, effort, clock_ms, you })
    })?;
    let players = all.len() as u32;
    let shown = all.into_iter().enumerate().filter(|(n, standing)| *n < SHOWN || standing.you);
    Ok(Leaderboard { standings: shown.map(|(_, standing)| standing).collect(), players })
}
