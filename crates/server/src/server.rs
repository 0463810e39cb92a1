//! Starting and stopping.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::map_response;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::http::assets::{Assets, Files};
use crate::http::headers;

/// How long requests in progress may take to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

pub struct Config {
    pub host: String,
    /// 0 picks a free port.
    pub port: u16,
    pub data: PathBuf,
    pub client: Files,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {0} is already in use; stop the other program or choose another with --port")]
    PortInUse(u16),
    #[error("cannot listen on {host}, port {port}: {cause}")]
    Listen { host: String, port: u16, cause: io::Error },
    #[error("cannot write to the data folder {}: {cause}; choose another with --data", .folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
}

/// A server that holds its port and its data, and is ready to [`run`](Self::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
}

impl Server {
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let (listener, address) = listen(&config.host, config.port).await?;
        prepare(&config.data).map_err(|cause| StartError::Folder { folder: config.data, cause })?;
        let assets = Arc::new(Assets::new(config.client));
        let router = Router::new()
            .route("/healthz", get(async || "ok\n"))
            .fallback(async move |method: Method, uri: Uri, request: HeaderMap| {
                assets.respond(&method, uri.path(), &request).ok_or(StatusCode::NOT_FOUND)
            })
            .layer(map_response(headers::add_defaults));
        Ok(Self { listener, address, router })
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
        let service = self.router.into_make_service_with_connect_info::<SocketAddr>();
        let serving = axum::serve(self.listener, service).with_graceful_shutdown(async {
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

fn prepare(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    std::fs::File::create(folder.join("parlour.lock")).map(drop)
}
