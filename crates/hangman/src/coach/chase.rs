//! Whether the adversary can still be beaten.
//!
//! Its answer to a letter follows from the words that are open and the lives left, so each letter
//! leads to just one position. The search tries every letter until one leads to a win.

use std::cell::Cell;
use std::collections::HashMap;

use crate::Places;
use crate::adversary::appeal;
use crate::solver::lexicon::{HitId, LetterId, Lexicon, SetKey, WordId};
use crate::solver::search::Stopped;

/// A slice ends once sets of so many words in all have been settled.
const WORDS_A_SLICE: usize = 10_000;

#[derive(Default)]
pub struct Chase {
    settled: HashMap<(SetKey, u32), bool>,
}

/// The adversary's answer to a letter.
#[derive(Clone, Copy)]
pub struct Reply {
    letter: LetterId,
    /// `None` is a miss.
    pub hit: Option<HitId>,
    kept: usize,
}

/// What is left of one slice of work.
pub struct Slice(Cell<usize>);

impl Slice {
    pub fn new() -> Self {
        Self(Cell::new(WORDS_A_SLICE))
    }

    fn spend(&self, words: usize) -> Result<(), Stopped> {
        self.0.set(self.0.get().checked_sub(words).ok_or(Stopped)?);
        Ok(())
    }
}

impl Chase {
    /// After `Stopped`, asking again goes on from where the search was.
    pub fn can_win(
        &mut self,
        lexicon: &Lexicon,
        words: &[WordId],
        lives: u32,
        slice: &Slice,
    ) -> Result<bool, Stopped> {
        // Every miss rules out a word.
        if lives == 0 || words.len() <= lives as usize {
            return Ok(lives > 0);
        }
        let key = (lexicon.key(words), lives);
        if let Some(&known) = self.settled.get(&key) {
            return Ok(known);
        }
        let mut replies = replies(lexicon, words, lives);
        replies.retain(|reply| reply.kept < words.len());
        replies.sort_by_key(|reply| (reply.hit.is_none(), reply.kept));
        let (mut wins, mut kept) = (false, Vec::new());
        for Reply { letter, hit, .. } in replies {
            let lives = lives - u32::from(hit.is_none());
            if !wins && lives > 0 {
                lexicon.select(words, letter, hit, &mut kept);
                wins = self.can_win(lexicon, &kept, lives, slice)?;
            }
        }
        self.settled.insert(key, wins);
        slice.spend(words.len()).map(|()| wins)
    }
}

/// One for each letter of the lexicon, in its order.
pub fn replies(lexicon: &Lexicon, words: &[WordId], lives: u32) -> Vec<Reply> {
    let mut by_hit = vec![0; lexicon.hit_count()];
    words.iter().flat_map(|&word| lexicon.hits(word)).for_each(|&hit| by_hit[hit as usize] += 1);
    let hits = || (0..).zip(by_hit.iter().copied()).filter(|&(_, kept)| kept > 0);

    let miss = |letter| Reply { letter, hit: None, kept: words.len() };
    let mut replies: Vec<Reply> = (0..lexicon.letters().len() as LetterId).map(miss).collect();
    hits().for_each(|(hit, kept)| replies[lexicon.letter_of(hit) as usize].kept -= kept);

    let liking = |reply: Reply| {
        appeal(reply.hit.map_or(Places::NONE, |hit| lexicon.places_of(hit)), reply.kept, lives)
    };
    for (hit, kept) in hits() {
        let other = Reply { letter: lexicon.letter_of(hit), hit: Some(hit), kept };
        let best = &mut replies[other.letter as usize];
        if liking(other) > liking(*best) {
            *best = other;
        }
    }
    replies
}
