//! The words of one shape, in the form that the search reads.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_game::Rng;
use parlour_words::Letter;

use crate::{Places, Turn};

pub type WordId = u32;
/// The commonest letter is 0.
pub type LetterId = u32;
/// A letter together with its places.
pub type HitId = u32;

/// Names a set of words: the sum of a random number for each of them.
pub type SetKey = u128;

/// A word as the turns that reveal it, one for each of its letters.
pub type Spelling = Vec<Turn>;

pub struct Lexicon {
    letters: Vec<Letter>,
    letter_of_hit: Vec<LetterId>,
    places_of_hit: Vec<Places>,
    words: Vec<Compact>,
    hits: Vec<HitId>,
}

pub struct Compact {
    pub key: SetKey,
    /// The [`bit`] of each of its letters.
    pub letters: u64,
    hits: (u32, u32),
}

/// Rarer letters than the 64th have none, which costs pruning but never correctness.
pub fn bit(letter: LetterId) -> u64 {
    1u64.checked_shl(letter).unwrap_or(0)
}

/// From each place of a word and the key that is there.
pub fn spelling(keys: impl IntoIterator<Item = (usize, Letter)>) -> Spelling {
    let mut turns = Spelling::new();
    for (place, letter) in keys {
        match turns.iter_mut().find(|turn| turn.letter == letter) {
            Some(turn) => turn.places = turn.places.with(place),
            None => turns.push(Turn { letter, places: Places::NONE.with(place) }),
        }
    }
    turns
}

impl Lexicon {
    /// The spellings must all differ. Lexicons that share a table need different seeds.
    pub fn new(spellings: &[Spelling], seed: u64) -> Self {
        let letters = letters_by_frequency(spellings);
        let letter_ids: BTreeMap<Letter, LetterId> = letters.iter().copied().zip(0..).collect();
        let mut lexicon = Self {
            letters,
            letter_of_hit: vec![],
            places_of_hit: vec![],
            words: vec![],
            hits: vec![],
        };
        let mut hit_ids = BTreeMap::new();
        let mut rng = Rng::new(Rng::new(seed).next_u64());
        for spelling in spellings {
            let first_hit = lexicon.hits.len() as u32;
            let mut letters = 0;
            for turn in spelling {
                let letter = letter_ids[&turn.letter];
                letters |= bit(letter);
                lexicon.hits.push(*hit_ids.entry((letter, turn.places)).or_insert_with(|| {
                    lexicon.letter_of_hit.push(letter);
                    lexicon.places_of_hit.push(turn.places);
                    lexicon.letter_of_hit.len() as HitId - 1
                }));
            }
            let key = SetKey::from(rng.next_u64()) << 64 | SetKey::from(rng.next_u64());
            let hits = (first_hit, lexicon.hits.len() as u32);
            lexicon.words.push(Compact { key, letters, hits });
        }
        lexicon
    }

    pub fn all_words(&self) -> Vec<WordId> {
        (0..self.words.len() as WordId).collect()
    }

    pub fn word(&self, word: WordId) -> &Compact {
        &self.words[word as usize]
    }

    pub fn hits(&self, word: WordId) -> &[HitId] {
        let (start, end) = self.word(word).hits;
        &self.hits[start as usize..end as usize]
    }

    /// What guessing `letter` shows of `word`: `None` is a miss.
    fn answer(&self, word: WordId, letter: LetterId) -> Option<HitId> {
        self.hits(word).iter().copied().find(|&hit| self.letter_of(hit) == letter)
    }

    /// The words that give this answer to `letter`.
    pub fn select(
        &self,
        words: &[WordId],
        letter: LetterId,
        answer: Option<HitId>,
        into: &mut Vec<WordId>,
    ) {
        into.clear();
        into.extend_from_slice(words);
        let mut kept = 0;
        for &word in words {
            into[kept] = word;
            kept += usize::from(self.lacks(word, letter) == answer.is_none());
        }
        into.truncate(kept);
        if let Some(hit) = answer {
            into.retain(|&word| self.hits(word).contains(&hit));
        }
    }

    fn lacks(&self, word: WordId, letter: LetterId) -> bool {
        match bit(letter) {
            0 => self.answer(word, letter).is_none(),
            bit => self.word(word).letters & bit == 0,
        }
    }

    pub fn key(&self, words: &[WordId]) -> SetKey {
        words.iter().fold(0, |key, &word| self.word(word).key.wrapping_add(key))
    }

    pub fn letter_of(&self, hit: HitId) -> LetterId {
        self.letter_of_hit[hit as usize]
    }

    pub fn places_of(&self, hit: HitId) -> Places {
        self.places_of_hit[hit as usize]
    }

    /// `None` for a letter that no word has.
    pub fn id(&self, letter: Letter) -> Option<LetterId> {
        self.letters.iter().position(|&known| known == letter).map(|id| id as LetterId)
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn hit_count(&self) -> usize {
        self.letter_of_hit.len()
    }

    /// The words that each answer to `letter` leaves.
    pub fn partition(
        &self,
        words: &[WordId],
        letter: LetterId,
    ) -> BTreeMap<Option<HitId>, Vec<WordId>> {
        let mut classes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &word in words {
            classes.entry(self.answer(word, letter)).or_default().push(word);
        }
        classes
    }
}

fn letters_by_frequency(spellings: &[Spelling]) -> Vec<Letter> {
    let mut counts: BTreeMap<Letter, usize> = BTreeMap::new();
    for turn in spellings.iter().flatten() {
        *counts.entry(turn.letter).or_default() += 1;
    }
    let mut letters: Vec<Letter> = counts.keys().copied().collect();
    letters.sort_by_key(|letter| Reverse(counts[letter]));
    letters
}
