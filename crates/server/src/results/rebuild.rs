//! Counting every record again while the server runs.
//!
//! Each new result takes the place of its old row, so no leaderboard is empty meanwhile, and a game
//! stays in its report though the link that it was played by has been withdrawn.

use rusqlite::Connection;

use super::count::{count, version};
use super::replay::{Replayed, replay};
use crate::accounts::AccountKey;
use crate::db::{Db, Query};
use crate::error::Result;
use crate::lanes::Lanes;

/// If it is cut short, it begins again at the next call.
pub async fn if_outdated(db: &Db, lanes: &Lanes) -> Result<()> {
    let sql = "SELECT results_version = ? FROM server";
    if db.read(move |db| db.one(sql, [version()], |row| row.get(0))).await? {
        return Ok(());
    }
    let mut after = 0;
    while let Some(Page { last, games }) = db.read_slowly(move |db| replay_page(db, after)).await? {
        lanes.write_heavily(db, move |db| count_again(db, &games)).await?;
        after = last;
    }
    lanes.write_heavily(db, finish).await
}

struct Page {
    last: i64,
    games: Vec<(AccountKey, Replayed)>,
}

fn replay_page(db: &Connection, after: i64) -> Result<Option<Page>> {
    let sql = "SELECT rowid, account, json, bytes FROM records WHERE rowid > ? ORDER BY rowid";
    let rows: Vec<(i64, AccountKey, String)> = db.page(sql, [after], |row| row.try_into())?;
    let mut games = Vec::new();
    for (_, account, json) in &rows {
        match replay(json) {
            Ok(game) => games.extend(game.map(|game| (*account, game))),
            Err(error) => tracing::warn!("a stored game no longer counts: {error}"),
        }
    }
    Ok(rows.last().map(|&(last, ..)| Page { last, games }))
}

fn count_again(db: &Connection, games: &[(AccountKey, Replayed)]) -> Result<()> {
    let sql = "SELECT 1 FROM accounts WHERE key = ? AND folded_name NOT NULL";
    for (account, game) in games {
        // The account may have been removed since its games were read.
        if db.first(sql, [account], |_| Ok(()))?.is_some() {
            count(db, *account, game)?;
        }
    }
    Ok(())
}

fn finish(db: &Connection) -> Result<()> {
    let steps = [
        "DELETE FROM daily_results WHERE version != ?",
        "DELETE FROM list_results WHERE version != ?",
        "UPDATE server SET results_version = ?",
    ];
    steps.into_iter().try_for_each(|sql| db.run(sql, [version()]).map(drop))
}
