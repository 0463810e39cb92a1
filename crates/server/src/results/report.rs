//! Who played a shared list, and which words they missed.

use parlour_game::{Ending, Origin};
use parlour_protocol::api::{ListReport, PlayerResult, WordResult};
use rusqlite::Connection;
use rusqlite::types::FromSqlError;

use super::Replayed;
use crate::accounts::AccountKey;
use crate::db::Query;
use crate::error::Result;
use crate::sync::lists::ListKey;

pub fn enter(db: &Connection, account: AccountKey, game: &Replayed) -> Result<()> {
    let summary = &game.summary;
    let (Some(played), Origin::Fresh | Origin::Link) = (&game.list_words, summary.origin) else {
        return Ok(());
    };
    let attempt = summary.fork_of.unwrap_or(summary.id);
    for (word, found) in &played.words {
        let won = *found && summary.ending != Some(Ending::Shown);
        // Through `words`, so that a player can put no text of their own before the owner.
        db.run(
            "INSERT INTO list_results
             SELECT key, ?2, ?3, ?4, word, ?6 FROM lists JOIN words ON list = key
             WHERE share_code = ?1 AND word = ?5
             ON CONFLICT DO UPDATE SET (played_at, won) = (?4, ?6) WHERE ?4 < played_at",
            (played.list.0, account, attempt.0, summary.played_at, word.as_str(), won),
        )?;
    }
    Ok(())
}

pub fn read(db: &Connection, list: ListKey) -> Result<ListReport> {
    let sql =
        "SELECT name, count(DISTINCT attempt), count(DISTINCT attempt) FILTER (WHERE NOT won),
                      json_group_array(DISTINCT word ORDER BY word) FILTER (WHERE NOT won),
                      max(played_at)
               FROM list_results JOIN accounts ON key = account
               WHERE list = ? GROUP BY account ORDER BY folded_name";
    let players = db.all(sql, [list], |row| {
        let (name, played, lost, missed, last_played_at): (_, u32, u32, String, _) =
            row.try_into()?;
        let missed = serde_json::from_str(&missed).map_err(FromSqlError::other)?;
        Ok(PlayerResult { name, played, won: played - lost, missed, last_played_at })
    })?;
    let sql = "SELECT word, count(*), sum(NOT won) AS missed FROM list_results
               WHERE list = ? GROUP BY word ORDER BY missed DESC, word";
    let words = db.all(sql, [list], |row| {
        let (word, played, missed) = row.try_into()?;
        Ok(WordResult { word, played, missed })
    })?;
    Ok(ListReport { players, words })
}
