//! Starting and stopping.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use parlour_game::Id;
use parlour_protocol::api::{ErrorCode, Registration};
use tokio::net::TcpListener;

use crate::accounts::gate::Gate;
use crate::accounts::{removal, server_id};
use crate::address::{Addresses, Announcement, PublicUrl, TrustedProxy};
use crate::app::App;
use crate::connections::{self, Limits};
use crate::cookies::CookieTag;
use crate::db::{DataError, Db};
use crate::error::Error;
use crate::http::assets::{Assets, Files};
use crate::lanes::Lanes;
use crate::sharing::Downloads;
use crate::{allocator, routes, upkeep};

pub struct Config {
    pub host: String,
    /// 0 picks a free port.
    pub port: u16,
    pub data: PathBuf,
    pub client: Files,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<TrustedProxy>,
    /// Replaces the mode that is stored.
    pub registration: Option<Registration>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {0} is already in use; stop the other program or choose another with --port")]
    PortInUse(u16),
    #[error("cannot listen on {host}, port {port}: {cause}")]
    Listen { host: String, port: u16, cause: io::Error },
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Database(#[from] Error),
}

/// A server that holds its port and its data, and is ready to [`run`](Self::run).
pub struct Server {
    listener: TcpListener,
    app: App,
    assets: Assets,
    _announcement: Option<Announcement>,
}

impl Server {
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let (listener, address) = listen(&config.host, config.port).await?;
        let db = Db::open(&config.data)?;
        let id = unless_disk_is_full(db.read(|db| Ok(server_id(db)?)).await)?;
        let is_at_home = config.public_url.is_none() && !address.ip().is_loopback();
        let announcement = id.filter(|_| is_at_home).and_then(|id| announce(id, address));
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let assets = Assets::new(config.client);
        let app = App {
            db,
            // Logins get at most half the cores, and 19 MB each.
            gate: Gate::new((cores / 2).clamp(1, 2)),
            lanes: Lanes::new(cores, config.data.clone()),
            downloads: Downloads::default(),
            client: assets.client(),
            addresses: Addresses {
                bound: address,
                public_url: config.public_url,
                trusted_proxies: config.trusted_proxies,
                home_name: announcement.as_ref().map(|announcement| announcement.name.clone()),
            },
            cookies: CookieTag::new(id, &config.data),
            unstored_registration: Mutex::new(config.registration),
        };
        if let Some(mode) = config.registration {
            unless_disk_is_full(app.choose_registration(mode).await)?;
        }
        if unless_disk_is_full(app.db.read(removal::unfinished).await)?.flatten().is_some() {
            unless_disk_is_full(removal::finish(&app.db).await)?;
        }
        Ok(Self { listener, app, assets, _announcement: announcement })
    }

    pub fn addresses(&self) -> &Addresses {
        &self.app.addresses
    }

    /// Who may register, if the database can say.
    pub async fn registration(&self) -> Result<Option<Registration>, Error> {
        unless_disk_is_full(self.app.registration(false).await)
    }

    /// Serves until `stop` completes, then lets the requests in progress finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        allocator::return_large_blocks();
        let app = Arc::new(self.app);
        let router = routes::router(Arc::clone(&app), self.assets);
        tokio::select! {
            () = connections::serve(self.listener, router, Limits::default(), stop) => {}
            () = upkeep::keep_up(&app.db, &app.lanes) => {}
        }
    }
}

/// On a full disk the server starts all the same, and serves what it can.
fn unless_disk_is_full<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(error) if error.public.code == ErrorCode::DiskFull => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Without its name, the server can still be reached by number.
fn announce(server: Id, address: SocketAddr) -> Option<Announcement> {
    let warn = |error: &_| tracing::warn!("cannot announce a name on the home network: {error}");
    Announcement::start(server, address).inspect_err(warn).ok()
}

async fn listen(host: &str, port: u16) -> Result<(TcpListener, SocketAddr), StartError> {
    let explain = |cause: io::Error| match cause.kind() {
        ErrorKind::AddrInUse => StartError::PortInUse(port),
        _ => StartError::Listen { host: host.to_owned(), port, cause },
    };
    let listener = TcpListener::bind((host, port)).await.map_err(explain)?;
    let address = listener.local_addr().map_err(explain)?;
    Ok((listener, address))
}
