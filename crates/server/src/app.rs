use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::accounts::gate::Gate;
use crate::address::{PublicUrl, TrustedProxy};
use crate::db::Db;
use crate::http::assets::Assets;
use crate::workers::Workers;

/// What every handler can reach.
pub struct App {
    pub db: Db,
    pub gate: Gate,
    /// Parse large bodies and replay records.
    pub checkers: Workers<()>,
    /// An import is held in memory, so they take turns.
    pub importing: Semaphore,
    pub assets: Assets,
    pub public_url: Option<PublicUrl>,
    pub home_url: Option<String>,
    pub trusted_proxies: Vec<TrustedProxy>,
}

pub type Shared = Arc<App>;
