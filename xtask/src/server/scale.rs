//! One account with much in it.

use std::time::Instant;

use anyhow::ensure;
use parlour_game::Id;
use parlour_protocol::api::SharedList;
use parlour_protocol::sync::{Changes, List};
use parlour_words::{Entry, Word};

use super::client::Client;
use super::games::Games;
use super::large::Scale;
use super::process::Server;
use crate::timings::Timings;

const BATCH: usize = 250;
const SAMPLES: usize = 200;
const LIST_WORDS: usize = 200_000;

/// One device stores a game and another receives it, with few games stored and with many.
pub fn sync_cost(server: &Server, games: &Games, scale: Scale) -> anyhow::Result<()> {
    for stored in [1000, 10_000].map(|games| scale.of(games).next_multiple_of(BATCH)) {
        let name = format!("Keeper of {stored}");
        let (mut phone, mut laptop) =
            (Client::register(server, &name)?, Client::log_in(server, &name)?);
        for _ in 0..stored / BATCH {
            phone.sync(&games.take(BATCH))?;
        }
        laptop.catch_up()?;

        let [mut sending, mut receiving, mut idle] = <[Timings; 3]>::default();
        for _ in 0..SAMPLES {
            sending.time(|| phone.sync(&games.take(1)))?;
            let received = receiving.time(|| laptop.sync("{}"))?.changes.records.len();
            ensure!(received == 1, "{received} games came in place of one");
            idle.time(|| laptop.sync("{}"))?;
        }
        println!("A sync with {stored} games stored");
        println!("  sending one:   {sending}\n  receiving one: {receiving}");
        println!("  no change:     {idle}; {} bytes", laptop.connection.bytes);
    }
    Ok(())
}

pub fn long_list(server: &Server, scale: Scale) -> anyhow::Result<()> {
    let id = Id([1; 16]);
    let entries = (0..scale.of(LIST_WORDS)).map(made_up).collect::<anyhow::Result<_>>()?;
    let changes = Changes { lists: vec![List::new(id, "Long", entries, 1)], ..Changes::default() };
    let batches = changes.into_batches();
    let bodies: Vec<String> =
        batches.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
    let mut client = Client::register(server, "Lexicographer")?;

    let began = Instant::now();
    bodies.iter().try_for_each(|body| client.sync(body).map(drop))?;
    let storing = began.elapsed().as_secs_f64();
    let link = client.share(id)?;
    let began = Instant::now();
    let shared = client.connection.send(&link, "")?;
    let fetching = began.elapsed().as_secs_f64();

    let words = serde_json::from_slice::<SharedList>(&shared)?.entries.len();
    ensure!(words == scale.of(LIST_WORDS), "the list came back with {words} words");
    println!(
        "A list of {words} words: stored in {storing:.2} s, fetched by link in {fetching:.2} s"
    );
    Ok(())
}

/// Eight letters, different for each number and in no order.
fn made_up(number: usize) -> anyhow::Result<Entry> {
    let scrambled = (number as u32).wrapping_mul(0x9E37_79B9);
    let letters = (0..8).map(|place| char::from(b'a' + (scrambled >> (4 * place) & 15) as u8));
    Ok(Word::new(&letters.collect::<String>())?.into())
}
