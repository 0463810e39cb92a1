use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use parlour_game::Rng;
use parlour_slide::{Board, Direction, GapHome, Shuffle, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn shuffled(side: u8, seed: u64) -> Board {
    Shuffle::Full.board(Size::new(side).unwrap(), GapHome::Random, &mut Rng::new(seed))
}

pub fn any_board() -> impl Strategy<Value = Board> {
    (3..=9u8, any::<u64>()).prop_map(|(side, seed)| shuffled(side, seed))
}

/// Every board within `depth` moves of `start`, by breadth-first search through the rules.
pub fn distances(start: Board, depth: u32) -> HashMap<Board, u32> {
    let mut found = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((board, distance)) = queue.pop_front().filter(|&(_, distance)| distance < depth)
    {
        for mv in Direction::ALL.into_iter().filter_map(|direction| board.move_towards(direction)) {
            let next = board.play(mv).unwrap();
            if let Entry::Vacant(entry) = found.entry(next) {
                entry.insert(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}
