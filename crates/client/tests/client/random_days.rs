//! Two people share two devices, and anything can happen in any order.

use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_game::{Id, Rng};

use crate::world::*;

const PEOPLE: [&str; 2] = ["Ada", "Ben"];

/// Returns who played each game that should still exist. `None` is a guest.
fn live(rng: &mut Rng, devices: &[Rc<Browser>; 2]) -> BTreeMap<Id, Option<String>> {
    let server = &devices[0].server;
    let mut snapshot = server.borrow().clone();
    let mut players = BTreeMap::new();
    for _ in 0..40 {
        let browser = &devices[rng.below(2)];
        let page = browser.open();
        let shown: Vec<Id> = page.games.with_summaries(|all| all.keys().copied().collect());
        assert!(shown.iter().all(|id| players[id] == member(&page)));

        let choice = rng.below(12);
        if choice < 4 && rng.below(2) == 0 {
            browser.disk.faults.plan(Fault::ALL[rng.below(3)], rng.below(30));
        }
        match choice {
            0..3 => _ = page.accounts.sync().now(),
            3 => _ = page.accounts.log_out().now(),
            4..7 => _ = players.insert(play(&page, &["abide"]), member(&page)),
            7 | 8 if member(&page).is_none() => {
                browser.log_in(PEOPLE[rng.below(2)], &[]);
            }
            7 | 8 => {}
            9 => server.borrow_mut().sessions.clear(),
            10 => snapshot = server.borrow().clone(),
            _ => {
                server.replace(snapshot.clone());
                // What only the server held cannot come back.
                players.retain(|id, name| {
                    devices.iter().any(|device| device.disk.mentions(&id.to_string()))
                        || name.as_ref().is_some_and(|name| snapshot.games_of(name).contains(id))
                });
            }
        }
        browser.disk.faults.end();
    }
    players
}

#[test]
fn no_game_is_lost_and_nobody_sees_or_gets_anothers() {
    for seed in 0..40 {
        println!("seed {seed}");
        let phone = Browser::new();
        let devices = [phone.neighbour(), phone.clone()];
        PEOPLE.into_iter().for_each(|name| _ = phone.server.borrow_mut().log_in(name, false));
        let players = live(&mut Rng::new(seed), &devices);

        for name in PEOPLE {
            for browser in &devices {
                browser.open().accounts.log_out().now().unwrap();
                browser.log_in(name, &[]);
            }
            let played = players.iter().filter(|(_, player)| player.as_deref() == Some(name));
            let played: Vec<Id> = played.map(|(id, _)| *id).collect();
            assert_eq!(phone.server.borrow().games_of(name), played);
        }
        let mut guests = players.iter().filter(|(_, player)| player.is_none());
        assert!(
            guests
                .all(|(id, _)| devices.iter().any(|device| device.disk.mentions(&id.to_string())))
        );
    }
}
