//! Accepting connections, and closing those that only take up room.

mod socket;
mod table;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tower_layer::Layer;

use self::socket::Socket;
use self::table::{Activity, Table};

/// How long requests in progress may take to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// What one connection may buffer each way, and so the largest head of a request.
const BUFFER_BYTES: usize = 64 << 10;
/// Time for closed connections to give back their file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    /// How long a client may take to send a request's head, or go without reading its answer.
    pub patience: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        // Leaves room for spools and the database under the usual limit of 1,024 open files.
        Self { connections: 768, patience: Duration::from_secs(30) }
    }
}

/// Serves until `stop` completes, then lets the requests in progress finish.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    limits: Limits,
    stop: impl Future<Output = ()>,
) {
    let (mut table, mut stop) = (Table::default(), pin!(stop));
    let (stopping, _) = watch::channel(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                table.make_room(limits.connections);
                let (router, stop) = (router.clone(), stopping.subscribe());
                table.add(peer.ip(), move |activity| async move {
                    let talk = converse(stream, peer, router, activity, limits.patience, stop);
                    if let Err(error) = talk.await {
                        tracing::debug!("a connection from {peer} ended: {error}");
                    }
                });
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::debug!("closing a connection, since no other can be accepted: {error}");
                table.close_one();
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    if tokio::time::timeout(GRACE, stopping.closed()).await.is_err() {
        tracing::warn!("closing connections that did not finish in time");
    }
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    activity: Activity,
    patience: Duration,
    mut stop: watch::Receiver<()>,
) -> io::Result<()> {
    let socket = TokioIo::new(Socket::new(stream, activity, patience)?);
    let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router));
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(socket, service)
    );
    tokio::select! {
        ended = connection.as_mut() => return ended.map_err(io::Error::other),
        _ = stop.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::sync::mpsc;

    use axum::body::{Body, Bytes};
    use axum::routing::get;
    use tokio::runtime::Runtime;

    use super::*;

    const LONG: Duration = Duration::from_secs(60);
    const SHORT: Duration = Duration::from_millis(50);

    fn start(router: Router, connections: usize, patience: Duration) -> (SocketAddr, Runtime) {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let limits = Limits { connections, patience };
        runtime.spawn(serve(listener, router, limits, std::future::pending()));
        (address, runtime)
    }

    fn send(address: SocketAddr, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(LONG / 2)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// Fails unless the server hangs up.
    fn all_that_comes(mut stream: TcpStream) -> String {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        text
    }

    #[test]
    fn a_connection_that_is_silent_or_idle_or_half_way_through_a_head_is_closed() {
        let (address, _runtime) = start(Router::new(), 9, SHORT);
        for text in ["", "GET / HT", "GET / HTTP/1.1\r\n\r\n"] {
            all_that_comes(send(address, text));
        }
    }

    #[test]
    fn a_download_that_nobody_reads_is_dropped() {
        let (held, watched) = mpsc::channel::<mpsc::Receiver<()>>();
        let endless = move || {
            let (alive, dropped) = mpsc::channel();
            held.send(dropped).unwrap();
            let chunks = futures_util::stream::repeat_with(move || {
                let _alive: &mpsc::Sender<()> = &alive;
                io::Result::Ok(Bytes::from_static(&[0; 4096]))
            });
            std::future::ready(Body::from_stream(chunks))
        };
        let (address, _runtime) = start(Router::new().route("/", get(endless)), 9, 10 * SHORT);
        let _stalled = send(address, "GET / HTTP/1.1\r\n\r\n");
        let dropped = watched.recv_timeout(LONG).unwrap();
        assert_eq!(dropped.recv_timeout(LONG), Err(mpsc::RecvTimeoutError::Disconnected));
    }

    #[test]
    fn at_the_limit_the_quietest_connection_makes_way_for_a_new_one() {
        let (address, _runtime) = start(Router::new(), 2, LONG);
        let [oldest, _newer] = [(); 2].map(|()| send(address, ""));
        let newest = send(address, "GET / HTTP/1.1\r\nConnection: close\r\n\r\n");
        assert!(all_that_comes(newest).starts_with("HTTP/1.1 404"));
        assert_eq!(all_that_comes(oldest), "");
    }
}
