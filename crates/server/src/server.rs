//! Starting and stopping.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use parlour_protocol::api::Registration;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, oneshot};

use crate::accounts::gate::Gate;
use crate::accounts::invitations;
use crate::address::{PublicUrl, TrustedProxy, home_url};
use crate::app::App;
use crate::db::{DataError, Db};
use crate::error::Error;
use crate::http::assets::{Assets, Files};
use crate::routes;
use crate::workers::Workers;

/// How long requests in progress may take to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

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
    address: SocketAddr,
    app: App,
}

impl Server {
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let (listener, address) = listen(&config.host, config.port).await?;
        let db = Db::open(&config.data)?;
        if let Some(mode) = config.registration {
            db.write(move |db| invitations::set_registration(db, mode)).await?;
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let app = App {
            db,
            // Logins get at most half the cores, and 19 MB each.
            gate: Gate::new((cores / 2).clamp(1, 2)),
            checkers: Workers::new(vec![(); cores.clamp(2, 8)]),
            importing: Semaphore::new(1),
            assets: Assets::new(config.client),
            public_url: config.public_url,
            home_url: home_url(address),
            trusted_proxies: config.trusted_proxies,
        };
        Ok(Self { listener, address, app })
    }

    /// The address for other devices, if they can reach the server.
    pub fn shared_url(&self) -> Option<String> {
        self.app.public_url.as_ref().map(PublicUrl::base).or_else(|| self.app.home_url.clone())
    }

    /// The address to open on this computer.
    pub fn local_url(&self) -> String {
        if self.address.ip().is_unspecified() {
            format!("http://localhost:{}", self.address.port())
        } else {
            format!("http://{}", self.address)
        }
    }

    /// Serves until `stop` completes, then lets the requests in progress finish.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let (stopping, stopped) = oneshot::channel::<()>();
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service =
            routes::router(Arc::new(self.app)).into_make_service_with_connect_info::<SocketAddr>();
        let serving = axum::serve(listener, service).with_graceful_shutdown(async {
            stopped.await.ok();
        });
        let deadline = async {
            stop.await;
            drop(stopping);
            tokio::time::sleep(GRACE).await;
            tracing::warn!("closing connections that did not finish in time");
        };
        tokio::select! {
            result = serving => result,
            () = deadline => Ok(()),
        }
    }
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
