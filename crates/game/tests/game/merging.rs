use std::collections::BTreeMap;

use parlour_game::Action::{self, Move};
use parlour_game::{GameRecord, Id, Merged, Merger, Merging, Play, RecordError};
use proptest::prelude::*;

use crate::climb::{Climb, actions, played};

const ID: Id = Id([7; 16]);

#[derive(Default)]
struct Store {
    records: BTreeMap<Id, String>,
    merger: Merger,
    reads: usize,
}

impl Store {
    fn holding(json: &str) -> Self {
        Self { records: [(ID, json.to_owned())].into(), ..Self::default() }
    }

    fn save(&mut self, json: &str) -> Result<Merged, RecordError> {
        self.run(json, Merger::merge)
    }

    fn receive(&mut self, json: &str) -> Merged {
        self.run(json, Merger::merge_from_server).unwrap()
    }

    fn run(
        &mut self,
        json: &str,
        begin: fn(&mut Merger, String) -> Result<Merging<'_>, RecordError>,
    ) -> Result<Merged, RecordError> {
        let mut merging = begin(&mut self.merger, json.to_owned())?;
        while let Some(id) = merging.wanted() {
            self.reads += 1;
            merging.found(self.records.get(&id).map(String::as_str))?;
        }
        let merged = merging.finish()?;
        self.records.extend(merged.writes.iter().map(|write| (write.id, write.json.clone())));
        Ok(merged)
    }

    fn games(&self) -> BTreeMap<Id, GameRecord<Climb>> {
        let read = |json| Play::<Climb>::from_json(json).unwrap().record().clone();
        self.records.iter().map(|(id, json)| (*id, read(json))).collect()
    }
}

/// The slow and obvious merge, by which the forks that players have stored got their ids.
fn merge_slowly(store: &mut BTreeMap<Id, GameRecord<Climb>>, mut new: GameRecord<Climb>) {
    while let Some(stored) = store.get(&new.id) {
        let shared = stored.log.iter().zip(&new.log).take_while(|(a, b)| a == b).count();
        if stored.deal != new.deal || shared < stored.log.len().min(new.log.len()) {
            let parting = serde_json::json!([new.id, shared, new.log.get(shared)]);
            new.fork_of = new.fork_of.or(Some(new.id));
            new.id = Id::of_content(parting.to_string().as_bytes());
        } else if (new.log.len(), new.clock_ms) > (stored.log.len(), stored.clock_ms) {
            break;
        } else {
            return;
        }
    }
    store.insert(new.id, new);
}

fn game(steps: &[u8]) -> String {
    played(9999, &steps.iter().copied().map(Move).collect::<Vec<_>>()).record().to_json()
}

#[test]
fn a_stale_copy_never_overwrites_newer_progress() {
    let mut store = Store::holding(&game(&[1]));
    store.save(&game(&[1, 2])).unwrap();
    assert_eq!(store.save(&game(&[1])).unwrap().writes, []);
    assert_eq!(store.records, [(ID, game(&[1, 2]))].into());
}

#[test]
fn the_servers_copy_keeps_the_id_and_the_devices_forks_as_it_would_there() {
    let (mut server, mut device) = (Store::holding(&game(&[1])), Store::holding(&game(&[2])));
    let merged = device.receive(&game(&[1]));
    server.save(&game(&[2])).unwrap();
    assert_eq!(device.records, server.records);
    let writes: Vec<_> = merged.writes.iter().map(|it| (it.id, it.from_server)).collect();
    assert_eq!(writes, [(ID, true), (merged.id, false)]);
}

#[test]
fn a_device_that_is_ahead_of_the_server_has_its_copy_sent_again() {
    let writes = Store::holding(&game(&[1, 2])).receive(&game(&[1])).writes;
    assert!(matches!(&writes[..], [write] if write.json == game(&[1, 2]) && !write.from_server));
    let writes = Store::holding(&game(&[1])).receive(&game(&[1, 2])).writes;
    assert!(matches!(&writes[..], [write] if write.json == game(&[1, 2]) && write.from_server));
}

#[test]
fn a_damaged_copy_makes_way_and_a_newer_one_is_left_untouched() {
    let sound = game(&[1]);
    assert!(Store::holding("{").save(&sound).unwrap().writes[0].over_damage);
    assert!(Store::holding("{").receive(&sound).writes[0].over_damage);

    let newer = game(&[]).replace(r#""format":1"#, r#""format":99"#);
    let mut store = Store::holding(&newer);
    assert_eq!(store.save(&sound).unwrap().parted_from, Some(ID));
    assert_eq!(store.records[&ID], newer);
    let unreadable = newer.replace("log", "tree");
    assert_eq!(Store::holding(&unreadable).save(&sound), Err(RecordError::Newer));
    assert_eq!(Store::holding(&unreadable).save(&unreadable).unwrap().writes, []);
}

#[test]
fn spacing_makes_no_fork() {
    let spaced = game(&[1, 2]).replace(',', ", ").replace(':', ": ");
    assert_eq!(Store::holding(&game(&[1, 2])).save(&spaced).unwrap().writes, []);
}

#[test]
fn a_chain_of_forks_reads_each_record_once() {
    let mut store = Store::default();
    for length in 0..60 {
        store.save(&game(&[vec![1; length], vec![2]].concat())).unwrap();
    }
    // Each copy looks at the fork before it, and at its own empty place.
    assert_eq!((store.records.len(), store.reads), (60, 2 * 60 - 1));
}

fn copies() -> impl Strategy<Value = Vec<GameRecord<Climb>>> {
    let ending = (998..1000_u32, prop::collection::vec((1..3_u8).prop_map(Move), 0..5));
    (actions(), prop::collection::vec(ending, 1..12)).prop_map(|(shared, endings)| {
        let copy = |(goal, ending): (u32, Vec<Action<u8>>)| {
            played(goal, &[&shared[..], &ending].concat()).record().clone()
        };
        endings.into_iter().map(copy).collect()
    })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn forks_get_the_ids_that_the_slow_merge_gives_them(copies in copies()) {
        let (mut store, mut expected) = (Store::default(), BTreeMap::new());
        for copy in copies {
            store.save(&copy.to_json()).unwrap();
            merge_slowly(&mut expected, copy);
        }
        prop_assert_eq!(store.games(), expected);
    }

    #[test]
    fn no_line_is_lost_and_a_retry_changes_nothing(mut copies in copies()) {
        copies.retain(|copy| copy.deal == 999);
        let mut store = Store::default();
        for copy in &copies {
            store.save(&copy.to_json()).unwrap();
        }
        let games = store.games();
        for copy in &copies {
            prop_assert!(games.values().any(|stored| stored.log.starts_with(&copy.log)));
            prop_assert_eq!(store.save(&copy.to_json()).unwrap().writes, []);
        }
    }
}
