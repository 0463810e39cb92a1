//! The letters worth guessing for a set of words, and what each would leave.
//!
//! One pass over the words gives the size and the key of every class of every letter, so most
//! classes are settled from the table without ever being built.

use std::cmp::Reverse;

use super::lexicon::{HitId, LetterId, Lexicon, SetKey, WordId, bit};

/// The words that give one answer to a letter.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub key: SetKey,
    pub size: u32,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub letter: LetterId,
    pub miss: Class,
}

#[derive(Default)]
pub struct Split {
    /// Those with the fewest misses first.
    pub guesses: Vec<Guess>,
    /// The classes of all letters that are too large to be won for sure.
    pub hits: Vec<(LetterId, HitId, Class)>,
}

#[derive(Clone, Copy)]
struct Tally {
    class: Class,
    /// The letters that all of the words have.
    shared: u64,
}

const EMPTY: Tally = Tally { class: Class { key: 0, size: 0 }, shared: u64::MAX };

impl Tally {
    fn add(&mut self, other: Self) {
        self.class.key = self.class.key.wrapping_add(other.class.key);
        self.class.size += other.class.size;
        self.shared &= other.shared;
    }
}

/// Scratch space, left empty between calls.
pub struct Splitter<'a> {
    lexicon: &'a Lexicon,
    by_hit: Vec<Tally>,
    by_letter: Vec<Tally>,
    hits_seen: Vec<HitId>,
    letters_seen: Vec<LetterId>,
}

impl<'a> Splitter<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self {
            lexicon,
            by_hit: vec![EMPTY; lexicon.hit_count()],
            by_letter: vec![EMPTY; lexicon.letters().len()],
            hits_seen: vec![0; lexicon.hit_count() + 1],
            letters_seen: Vec::new(),
        }
    }

    pub fn split(&mut self, words: &[WordId], whole: Class, lives: u32, split: &mut Split) {
        split.hits.clear();
        for index in 0..self.tally_hits(words) {
            let hit = self.hits_seen[index];
            let tally = std::mem::replace(&mut self.by_hit[hit as usize], EMPTY);
            // A letter in the same places of every word tells nothing, so it can wait.
            if tally.class.size == whole.size {
                continue;
            }
            let letter = self.lexicon.letter_of(hit);
            if self.by_letter[letter as usize].class.size == 0 {
                self.letters_seen.push(letter);
            }
            self.by_letter[letter as usize].add(tally);
            if tally.class.size > lives {
                split.hits.push((letter, hit, tally.class));
            }
        }
        self.list_guesses(whole, &mut split.guesses);
    }

    /// Returns how many different hits it put in `hits_seen`.
    fn tally_hits(&mut self, words: &[WordId]) -> usize {
        let mut seen = 0;
        for &id in words {
            let word = self.lexicon.word(id);
            let one = Tally { class: Class { key: word.key, size: 1 }, shared: word.letters };
            for &hit in self.lexicon.hits(id) {
                let tally = &mut self.by_hit[hit as usize];
                // Written always and kept only if new: a branch here is mispredicted too often.
                self.hits_seen[seen] = hit;
                seen += usize::from(tally.class.size == 0);
                tally.add(one);
            }
        }
        seen
    }

    /// Leaves out a letter whose every word also has some commoner letter. That one is at least
    /// as good: if it misses so would this one, and if it hits this one can follow at no cost.
    fn list_guesses(&mut self, whole: Class, guesses: &mut Vec<Guess>) {
        let by_letter = &mut self.by_letter;
        self.letters_seen.sort_unstable_by_key(|&l| (Reverse(by_letter[l as usize].class.size), l));
        guesses.clear();
        let mut commoner = 0;
        for letter in self.letters_seen.drain(..) {
            let Tally { class, shared } = std::mem::replace(&mut by_letter[letter as usize], EMPTY);
            if shared & commoner == 0 {
                commoner |= bit(letter);
                let key = whole.key.wrapping_sub(class.key);
                guesses.push(Guess { letter, miss: Class { key, size: whole.size - class.size } });
            }
        }
    }
}
