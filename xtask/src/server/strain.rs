//! Clients that stall or send much, while ordinary players go on syncing.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::ensure;
use parlour_game::Id;
use parlour_protocol::import::Imported;
use serde_json::json;

use super::client::{Client, Connection, PASSWORD};
use super::games::Games;
use super::large::{self, Scale};
use super::load::join_all;
use super::stage::{Scenario, Stage};

const GOAL: Duration = Duration::from_millis(250);
/// How long stalled connections are left open, and a flood goes on.
const STALL: Duration = Duration::from_secs(3);

pub const SCENARIOS: [(&str, Scenario); 6] = [
    ("Stalled downloads", stalled_downloads),
    ("Idle connections", idle_connections),
    ("Large imports and deletions", imports_and_deletions),
    ("A flood of lists", flood_of_lists),
    ("Forks", forks),
    ("Undo and redo", undo_and_redo),
];

/// Each scenario has a server of its own. Fails if the players' p99 misses the goal in any.
pub fn run(
    program: &Path,
    games: &Games,
    scale: Scale,
    is_wanted: impl Fn(&str) -> bool,
) -> anyhow::Result<()> {
    let mut missed = Vec::new();
    for (name, scenario) in SCENARIOS.into_iter().filter(|(name, _)| is_wanted(name)) {
        let stage = Stage::new(program, scale)?;
        let outcome = stage.run(scenario, games)?;
        let (timings, memory) = (stage.timings(), stage.server.peak_memory());
        println!("{name}: {outcome}\n  players: {timings}; peak memory {memory}");
        missed.extend((timings.percentile(99) >= GOAL).then_some(name));
    }
    ensure!(missed.is_empty(), "the players' p99 reached {GOAL:?} in: {}", missed.join(", "));
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<(T, String)> {
    let began = Instant::now();
    Ok((work()?, format!("{:.2} s", began.elapsed().as_secs_f64())))
}

fn stalled_downloads(stage @ Stage { server, scale, .. }: &Stage) -> anyhow::Result<String> {
    let (long, short, words) = (Id([1; 16]), Id([2; 16]), scale.of(500_000));
    let mut owner = Client::register(server, "Lexicographer")?;
    let lists = [large::list(long, words), large::list(short, 20)].join(",");
    import(&mut owner, &large::export(&format!(r#""lists":[{lists}]"#), ""))?;
    let (long, short) = (owner.share(long)?, owner.share(short)?);

    stage.start_measuring();
    let mut stalled = Vec::new();
    for (route, count) in [(long.as_str(), 300), ("GET /api/export", 50)] {
        for _ in 0..scale.of(count) {
            stalled.push(owner.connection.stall(server, route, 0)?);
        }
    }
    let mut guest = Connection::open(server)?;
    let (_, short_time) = timed(|| guest.send(&short, ""))?;
    let (list, long_time) = timed(|| guest.send(&long, ""))?;
    thread::sleep(STALL);
    let (count, megabytes) = (stalled.len(), list.len() >> 20);
    Ok(format!(
        "beside {count}, a short list took {short_time} and one of {words} words ({megabytes} MB) {long_time}"
    ))
}

fn idle_connections(Stage { server, scale, .. }: &Stage) -> anyhow::Result<String> {
    // More than the server keeps, and fewer than a process may usually open.
    let open = |_| {
        thread::sleep(Duration::from_millis(1));
        Connection::open(server)
    };
    let idle = (0..scale.of(900)).map(open).collect::<anyhow::Result<Vec<_>>>()?;
    let (_, time) = timed(|| Connection::open(server)?.send("GET /healthz", ""))?;
    thread::sleep(STALL);
    Ok(format!("beside {}, a newcomer was answered in {time}", idle.len()))
}

fn imports_and_deletions(stage @ Stage { server, scale, .. }: &Stage) -> anyhow::Result<String> {
    let (file, deletions) = large::full_account(*scale);
    stage.start_measuring();
    let staller = Client::register(server, "Staller")?;
    let stall = |_| staller.connection.stall(server, "POST /api/import", 100 << 20);
    let stalled = (0..10).map(stall).collect::<anyhow::Result<Vec<_>>>()?;

    let mut owner = Client::register(server, "Collector")?;
    let (_, importing) = timed(|| import(&mut owner, &file))?;
    let (_, exporting) = timed(|| owner.connection.download(server, "GET /api/export"))?;
    // Its first connection may have idled for too long.
    owner.reconnect(server)?;
    let (_, deleting) = timed(|| owner.sync(&deletions))?;
    let password = json!({"password": PASSWORD}).to_string();
    let (_, removing) = timed(|| owner.connection.send("DELETE /api/account", &password))?;
    Ok(format!(
        "beside {} stalled imports, one of {} MB took {importing} and its export {exporting}; \
         deleting the list and half the pictures {deleting}, and the account {removing}",
        stalled.len(),
        file.len() >> 20,
    ))
}

fn flood_of_lists(stage @ Stage { server, .. }: &Stage) -> anyhow::Result<String> {
    const WORDS: usize = 800;
    let name = Client::register(server, "Flooder")?.account.name;
    let devices = (0..16).map(|_| Client::log_in(server, &name));
    let devices = devices.collect::<anyhow::Result<Vec<_>>>()?;
    stage.start_measuring();
    let (count, lists, began) = (devices.len(), &AtomicU64::new(0), Instant::now());
    let flood = move |mut device: Client| {
        while began.elapsed() < STALL {
            let id = Id(u128::from(lists.fetch_add(1, Ordering::Relaxed)).to_be_bytes());
            device.sync(&format!(r#"{{"lists":[{}]}}"#, large::list(id, WORDS)))?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        join_all(devices.into_iter().map(|device| scope.spawn(move || flood(device))).collect())
    })?;
    let lists = lists.load(Ordering::Relaxed);
    Ok(format!("{count} devices of one account stored {lists} lists of {WORDS} words"))
}

fn forks(stage @ Stage { server, scale, .. }: &Stage) -> anyhow::Result<String> {
    let (copies, links) = (scale.of(500), scale.of(300));
    let (long, parting) = large::parting_copies(scale.of(180_000), copies)?;
    let chain = large::chain_of_forks(links)?;
    let mut client = Client::register(server, "Forker")?;
    stage.start_measuring();
    client.sync(&long)?;
    let (_, parting_time) = timed(|| client.sync(&parting))?;
    let (_, chain_time) = timed(|| client.sync(&chain))?;
    Ok(format!(
        "{copies} copies that part from a record of {} KB took {parting_time}, and a chain of {links} {chain_time}",
        long.len() >> 10
    ))
}

fn undo_and_redo(stage @ Stage { server, scale, .. }: &Stage) -> anyhow::Result<String> {
    let record = large::undone_and_redone(scale.of(45_000))?;
    let mut client = Client::register(server, "Ditherer")?;
    stage.start_measuring();
    let (_, time) = timed(|| client.sync(&record))?;
    Ok(format!("a record of {} KB over automatic moves took {time}", record.len() >> 10))
}

fn import(client: &mut Client, file: &str) -> anyhow::Result<()> {
    let answer = client.connection.send("POST /api/import", file)?;
    let Imported { refused, .. } = serde_json::from_slice(&answer)?;
    ensure!(refused.is_empty(), "refused: {:?}", refused[0]);
    Ok(())
}
