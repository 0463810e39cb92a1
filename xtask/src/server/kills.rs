//! The server is killed while it writes, again and again.

use std::collections::BTreeSet;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::ensure;
use parlour_game::{Id, Rng};
use parlour_protocol::sync::Changes;

use super::client::Client;
use super::games::Games;
use super::load::{join_all, register};
use super::process::Server;

const WRITERS: u16 = 4;

pub fn run(program: &Path, games: &Games, kills: usize) -> anyhow::Result<()> {
    let mut server = Server::start(program)?;
    let (mut clients, mut rng) = (register(&server, WRITERS)?, Rng::new(1));
    let mut acknowledged = BTreeSet::new();
    for _ in 0..kills {
        let written = thread::scope(|scope| {
            let write = |client| scope.spawn(move || write_until_cut_off(client, games));
            let writers = clients.iter_mut().map(write).collect();
            thread::sleep(Duration::from_millis(50 + rng.below(100) as u64));
            server.kill()?;
            join_all(writers)
        })?;
        acknowledged.extend(written.into_iter().flatten());
        server.restart()?;
        clients.iter_mut().try_for_each(|client| client.reconnect(&server))?;
    }

    let mut lost = acknowledged.clone();
    for client in &clients {
        let (mut fresh, mut more) = (Client::log_in(&server, &client.account.name)?, true);
        while more {
            let page = fresh.sync("{}")?;
            for id in ids(&page.changes)? {
                lost.remove(&id);
            }
            more = page.more;
        }
    }
    println!("{kills} kills lost {} of {} acknowledged games", lost.len(), acknowledged.len());
    ensure!(lost.is_empty() && !acknowledged.is_empty(), "games were lost, or none was stored");
    Ok(())
}

/// Returns the games that were acknowledged.
fn write_until_cut_off(client: &mut Client, games: &Games) -> anyhow::Result<Vec<Id>> {
    let mut acknowledged = Vec::new();
    loop {
        let changes = games.take(1);
        let Ok(answer) = client.sync(&changes) else { return Ok(acknowledged) };
        ensure!(!answer.reset, "the server forgot a write that it had acknowledged");
        acknowledged.extend(ids(&serde_json::from_str(&changes)?)?);
    }
}

fn ids(changes: &Changes) -> anyhow::Result<Vec<Id>> {
    changes.records.iter().map(|record| Ok(record.header()?.id)).collect()
}
