//! Work that an upgrade or a sudden stop has left, done while the server serves.

use std::time::Duration;

use crate::db::Db;
use crate::error::Result;
use crate::lanes::Lanes;
use crate::results::rebuild;
use crate::sync::sweep;

const ROUND: Duration = Duration::from_secs(60);

/// Never returns. What fails, as on a full disk, is tried again in the next round.
pub async fn keep_up(db: &Db, lanes: &Lanes) {
    loop {
        if let Err(error) = round(db, lanes).await {
            tracing::warn!("upkeep of the database must wait: {error}");
        }
        tokio::time::sleep(ROUND).await;
    }
}

async fn round(db: &Db, lanes: &Lanes) -> Result<()> {
    while let Some(account) = db.read(sweep::unfinished).await? {
        lanes.write_heavily(db, move |db| sweep::advance(db, account)).await?;
    }
    rebuild::if_outdated(db, lanes).await
}
