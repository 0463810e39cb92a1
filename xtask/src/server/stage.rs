//! A server on which ordinary players sync, while something else is tried on it.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::client::Client;
use super::games::Games;
use super::large::Scale;
use super::load::{join_all, register};
use super::process::Server;
use crate::timings::Timings;

const PLAYERS: u16 = 20;
/// Each player stores a game, and then waits this long.
const PAUSE: Duration = Duration::from_millis(50);

/// Returns what it measured of its own.
pub type Scenario = fn(&Stage) -> anyhow::Result<String>;

pub struct Stage {
    pub server: Server,
    pub scale: Scale,
    timings: Mutex<Timings>,
}

impl Stage {
    pub fn new(program: &Path, scale: Scale) -> anyhow::Result<Self> {
        Ok(Self { server: Server::start(program)?, scale, timings: Mutex::default() })
    }

    pub fn run(&self, scenario: Scenario, games: &Games) -> anyhow::Result<String> {
        let (players, done) = (register(&self.server, PLAYERS)?, &AtomicBool::new(false));
        let play = |mut player: Client| {
            while !done.load(Ordering::Relaxed) {
                let began = Instant::now();
                player.sync(&games.take(1))?;
                let time = began.elapsed();
                self.timings().0.push(time);
                thread::sleep(PAUSE);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let playing =
                players.into_iter().map(|player| scope.spawn(move || play(player))).collect();
            let outcome = scenario(self);
            done.store(true, Ordering::Relaxed);
            join_all(playing).and(outcome)
        })
    }

    /// Forgets the syncs from while the scenario was being prepared, which would flatter the result.
    pub fn start_measuring(&self) {
        self.timings().0.clear();
    }

    /// Of the players' syncs.
    pub fn timings(&self) -> MutexGuard<'_, Timings> {
        self.timings.lock().expect("no player panics")
    }
}
