use std::collections::BTreeMap;

use parlour_game::Action::Move;
use parlour_game::{GameRecord, Id, Merge, RawRecord, extends, merge};
use proptest::prelude::*;

use crate::climb::{Climb, actions, played};

type Shelf = BTreeMap<Id, GameRecord<Climb>>;

fn store(shelf: &mut Shelf, record: GameRecord<Climb>) {
    let merged = match shelf.get(&record.id) {
        Some(stored) => merge(stored, record),
        None => Merge::Replace(record),
    };
    match merged {
        Merge::Unchanged => {}
        Merge::Replace(record) => _ = shelf.insert(record.id, record),
        Merge::Fork(fork) => store(shelf, fork),
    }
}

#[test]
fn a_stale_copy_never_overwrites_newer_progress() {
    let (stale, newer) = (played(9, &[Move(1)]), played(9, &[Move(1), Move(2)]));
    assert_eq!(merge(newer.record(), stale.record().clone()), Merge::Unchanged);
    let replaced = merge(stale.record(), newer.record().clone());
    assert_eq!(replaced, Merge::Replace(newer.record().clone()));
}

#[test]
fn typed_and_raw_records_name_a_fork_alike() {
    let [one, other] = [1, 2].map(|step| played(9, &[Move(step)]).record().clone());
    let raw = |record: &GameRecord<Climb>| RawRecord::from_json(&record.to_json()).unwrap();
    let (Merge::Fork(raw), Merge::Fork(typed)) =
        (merge(&raw(&one), raw(&other)), merge(&one, other))
    else {
        panic!("the logs part");
    };
    assert_eq!((raw.id, raw.fork_of), (typed.id, Some(one.id)));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_json_shows_exactly_when_a_log_has_grown(
        shared in actions(),
        endings in [actions(), actions()],
    ) {
        let copy = |ending: &[_]| played(999, &[&shared[..], ending].concat()).record().clone();
        let copies = [copy(&[]), copy(&endings[0]), copy(&endings[1])];
        for stored in &copies {
            for incoming in &copies {
                let has_grown = incoming.log.starts_with(&stored.log) && incoming.log != stored.log;
                prop_assert_eq!(extends(&stored.to_json(), &incoming.to_json()), has_grown);
            }
        }
    }

    #[test]
    fn no_line_is_lost_and_a_retry_changes_nothing(
        shared in actions(),
        endings in prop::collection::vec(actions(), 1..5),
    ) {
        let copy = |ending: &Vec<_>| played(999, &[&shared[..], ending].concat()).record().clone();
        let copies: Vec<_> = endings.iter().map(copy).collect();
        let mut shelf = Shelf::new();
        copies.iter().for_each(|copy| store(&mut shelf, copy.clone()));
        for copy in &copies {
            prop_assert!(shelf.values().any(|stored| stored.log.starts_with(&copy.log)));
        }
        let before = shelf.clone();
        copies.into_iter().for_each(|copy| store(&mut shelf, copy));
        prop_assert_eq!(shelf, before);
    }
}
