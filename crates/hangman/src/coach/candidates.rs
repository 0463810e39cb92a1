use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_words::{Letter, Word};

use super::vocabulary::Known;
use crate::Turn;
use crate::solver::lexicon::{Spelling, WordId, spelling};

/// The known words that could fill some places of the board: all of them, or one word of a phrase.
#[derive(Clone)]
pub struct Candidates {
    places: Rc<[usize]>,
    known: Rc<[Known]>,
    /// Those of `known` that fit the answers so far.
    pub open: Vec<WordId>,
}

impl Candidates {
    pub fn new(places: &[usize], known: Rc<[Known]>) -> Self {
        Self { places: places.into(), open: (0..known.len() as WordId).collect(), known }
    }

    pub fn after(&self, turn: Turn) -> Self {
        let open =
            self.open.iter().copied().filter(|&id| self.fits(&self.known[id as usize], turn));
        Self { places: self.places.clone(), known: self.known.clone(), open: open.collect() }
    }

    fn fits(&self, known: &Known, turn: Turn) -> bool {
        let mut keys = known.keys.iter().zip(self.places.iter());
        keys.all(|(&key, &place)| (key == turn.letter) == turn.places.contains(place))
    }

    pub fn any_fits(&self, turns: &[Turn]) -> bool {
        self.known.iter().any(|known| turns.iter().all(|&turn| self.fits(known, turn)))
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.open.iter().map(|&id| &self.known[id as usize].word)
    }

    /// Of all the known words, open or not.
    pub fn spellings(&self) -> Vec<Spelling> {
        let spell =
            |known: &Known| spelling(self.places.iter().copied().zip(known.keys.iter().copied()));
        self.known.iter().map(spell).collect()
    }

    /// The keys of all the known words, a word a line.
    pub fn known_keys(&self) -> String {
        let lines =
            self.known.iter().map(|known| known.keys.iter().map(|key| key.as_char()).chain(['\n']));
        lines.flatten().collect()
    }

    pub fn blanks(&self, turns: &[Turn]) -> usize {
        self.places.iter().filter(|&&place| !turns.iter().any(|t| t.places.contains(place))).count()
    }

    /// How many of the open words have each letter.
    pub fn letter_counts(&self) -> BTreeMap<Letter, u32> {
        let mut counts = BTreeMap::new();
        for keys in self.open.iter().map(|&id| &self.known[id as usize].keys) {
            for (index, key) in keys.iter().enumerate() {
                *counts.entry(*key).or_default() += u32::from(!keys[..index].contains(key));
            }
        }
        counts
    }

    /// Some of `turns` that together rule out every known word, with none to spare.
    pub fn conflict(&self, turns: &[Turn]) -> Vec<Turn> {
        let mut conflict = turns.to_vec();
        for index in (0..turns.len()).rev() {
            let spared = conflict.remove(index);
            if self.any_fits(&conflict) {
                conflict.insert(index, spared);
            }
        }
        conflict
    }
}
