//! The cache of summaries. Each names its version, and one of another version is as good as none.

use std::collections::BTreeMap;

use parlour_game::{Id, Summary};

use crate::ports::{ObjectStore, StoreError};
use crate::store::Transaction;

pub type Summaries = BTreeMap<Id, Summary>;

type Cached = (u32, Summary);

pub async fn read_all(transaction: &Transaction<'_>) -> Result<Summaries, StoreError> {
    let all = transaction.all::<Cached>(ObjectStore::Summaries).await?;
    // Collecting would add a sort to the home page's download.
    let mut summaries = Summaries::new();
    summaries.extend(all.into_iter().filter_map(current).map(|summary| (summary.id, summary)));
    Ok(summaries)
}

pub async fn read(transaction: &Transaction<'_>, id: Id) -> Result<Option<Summary>, StoreError> {
    Ok(transaction.json(ObjectStore::Summaries, &id.to_string()).await?.and_then(current))
}

pub fn put(transaction: &Transaction<'_>, summary: &Summary) -> Result<(), StoreError> {
    let cached = (Summary::VERSION, summary);
    transaction.put_json(ObjectStore::Summaries, &summary.id.to_string(), &cached)
}

/// A deal that was only looked at is neither synced nor exported.
pub fn is_touched(game: &Summary) -> bool {
    game.started || game.helped
}

fn current((version, summary): Cached) -> Option<Summary> {
    (version == Summary::VERSION).then_some(summary)
}
