//! `parlour serve`.

use std::io::{self, Write};

use parlour_server::{Config, Server};

use crate::client;
use crate::data::DataFolder;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 serves the home network
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    #[command(flatten)]
    data: DataFolder,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let stop = stop_signal()?;
    let config =
        Config { host: args.host, port: args.port, data: args.data.path()?, client: client::FILES };
    let server = Server::bind(config).await?;
    // Nobody reading the greeting is no reason not to serve.
    greet(&server).ok();
    if !args.no_open && open::that_detached(server.local_url()).is_err() {
        eprintln!("No browser could be started; open that address in one.");
    }
    Ok(server.run(stop).await?)
}

fn greet(server: &Server) -> io::Result<()> {
    writeln!(io::stdout(), "Parlour is at {}\nPress Ctrl+C to stop.", server.local_url())
}

/// Listens from this call on, so that a signal just after the greeting is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
