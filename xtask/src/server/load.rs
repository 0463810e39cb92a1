//! Many clients at once.

use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::ensure;

use super::client::Client;
use super::games::Games;
use super::process::Server;
use crate::timings::Timings;

pub fn register(server: &Server, count: u16) -> anyhow::Result<Vec<Client>> {
    (0..count).map(|number| Client::register(server, &format!("Player {number}"))).collect()
}

/// Each client sends one game a request, and the next as soon as that is acknowledged.
pub fn store_games(
    server: &Server,
    clients: &mut [Client],
    games: &Games,
    duration: Duration,
) -> anyhow::Result<()> {
    let (count, began) = (clients.len(), Instant::now());
    let timings = thread::scope(|scope| {
        let start =
            |client| scope.spawn(move || store_while(client, games, || began.elapsed() < duration));
        join_all(clients.iter_mut().map(start).collect())
    })?;
    let seconds = began.elapsed().as_secs_f64();
    let timings = Timings(timings.into_iter().flat_map(|timings| timings.0).collect());
    let stored = server.stored_games()?;
    ensure!(stored == timings.0.len() as u64, "{stored} games are stored, of {}", timings.0.len());

    let (rate, bytes) = (stored as f64 / seconds, games.mean_bytes());
    println!("{count} clients stored {stored} games of {bytes} bytes on average in {seconds:.1} s");
    println!("  {rate:.0} games a second; {timings}");
    Ok(())
}

/// Every account logs in at once, while one client goes on storing games.
pub fn burst_of_logins(
    server: &Server,
    clients: &mut [Client],
    games: &Games,
) -> anyhow::Result<()> {
    let names: Vec<String> = clients.iter().map(|client| client.account.name.clone()).collect();
    let began = Instant::now();
    let timings = thread::scope(|scope| {
        let logins = names.iter().map(|name| scope.spawn(move || Client::log_in(server, name)));
        let logins: Vec<_> = logins.collect();
        let timings =
            store_while(&mut clients[0], games, || !logins.iter().all(|l| l.is_finished()));
        join_all(logins).and(timings)
    })?;
    println!("{} logins at once took {:.1} s", names.len(), began.elapsed().as_secs_f64());
    println!("  storing a game meanwhile: {timings}");
    Ok(())
}

fn store_while(
    client: &mut Client,
    games: &Games,
    go_on: impl Fn() -> bool,
) -> anyhow::Result<Timings> {
    let mut timings = Timings::default();
    while go_on() {
        timings.time(|| client.sync(&games.take(1)))?;
    }
    Ok(timings)
}

pub fn join_all<T>(threads: Vec<ScopedJoinHandle<anyhow::Result<T>>>) -> anyhow::Result<Vec<T>> {
    threads.into_iter().map(|thread| thread.join().expect("a client panicked")).collect()
}
