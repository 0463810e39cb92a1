//! Which letter is best on a board, proven in slices.

use std::cell::Cell;

use parlour_game::Id;
use parlour_words::Letter;
use serde::{Deserialize, Serialize};

use super::belief::Belief;
use super::chance::{Basis, Chance};
use super::chase::{self, Chase, Slice};
use crate::solver::lexicon::Lexicon;
use crate::solver::search::{Search, Stopped};
use crate::solver::table::{Table, Width};

const POLLS_A_SLICE: u32 = 10;

/// The games that the best play wins after a chosen letter, and after the best one. There is a
/// game for each word that fits, or just one against the adversary, which leaves nothing to chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    pub chosen: u32,
    pub best: u32,
}

pub struct Judge {
    /// The solver's form of the known words with the board's shape.
    lexicon: Lexicon,
    /// `None` against a fixed word.
    chase: Option<Chase>,
}

impl Judge {
    pub fn by_odds(belief: &Belief) -> Self {
        // Seeded by content, so that the table serves every later question about these words.
        let content = Id::of_content(belief.whole.known_keys().as_bytes());
        let seed = u128::from_le_bytes(content.0) as u64;
        Self { lexicon: Lexicon::new(&belief.whole.spellings(), seed), chase: None }
    }

    pub fn against_adversary(belief: &Belief) -> Self {
        Self { chase: Some(Chase::default()), ..Self::by_odds(belief) }
    }

    pub fn basis(&self, belief: &Belief) -> Basis {
        if self.chase.is_some() { Basis::Adversary } else { belief.basis() }
    }

    /// Of each key that has not been tried, the likeliest first. Of those that the adversary
    /// would answer alike, the one that the most words have is first.
    pub fn chances(&self, belief: &Belief) -> Vec<Chance> {
        let mut chances = belief.chances();
        if self.chase.is_some() {
            let replies = chase::replies(&self.lexicon, &belief.whole.open, belief.lives());
            for Chance { letter, chance } in &mut chances {
                let hit = self.lexicon.id(*letter).and_then(|id| replies[id as usize].hit);
                *chance = if hit.is_some() { 1.0 } else { 0.0 };
            }
            chances.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        }
        chances
    }

    /// The best letter, and the wins after it and after `chosen`. Some word must fit `belief`.
    pub fn prove(
        &mut self,
        table: &Table,
        belief: &Belief,
        chances: &[Chance],
        chosen: Option<Letter>,
    ) -> Result<(Chance, Wins), Stopped> {
        let (best, wins) = match &mut self.chase {
            Some(chase) => against_adversary(&self.lexicon, chase, belief, chances, chosen)?,
            None => by_odds(&self.lexicon, table, belief, chances, chosen)?,
        };
        Ok((best.unwrap_or(chances[0]), wins))
    }
}

fn by_odds(
    lexicon: &Lexicon,
    table: &Table,
    belief: &Belief,
    chances: &[Chance],
    chosen: Option<Letter>,
) -> Result<(Option<Chance>, Wins), Stopped> {
    let polls = Cell::new(0);
    let slice_is_over = || polls.replace(polls.get() + 1) >= POLLS_A_SLICE;
    let mut search = Search::new(lexicon, table, Width::FULL, &slice_is_over);
    let (words, lives) = (&belief.whole.open, belief.lives());

    let fewest = search.losses(words, lives)?;
    let letter = search.best_letter(words, lives)?.map(|id| lexicon.letters()[id as usize]);
    // A letter that cannot miss is as good as any, and shows more of the word.
    let best = chances.iter().find(|it| it.chance == 1.0 || Some(it.letter) == letter);
    let after_chosen = match chosen.map(|letter| lexicon.id(letter)) {
        Some(Some(letter)) => search.losses_after(words, lives, letter)?,
        Some(None) => search.losses(words, lives - 1)?,
        None => fewest,
    };
    let wins = Wins { chosen: belief.fitting() - after_chosen, best: belief.fitting() - fewest };
    Ok((best.copied(), wins))
}

fn against_adversary(
    lexicon: &Lexicon,
    chase: &mut Chase,
    belief: &Belief,
    chances: &[Chance],
    chosen: Option<Letter>,
) -> Result<(Option<Chance>, Wins), Stopped> {
    let (words, lives, slice) = (&belief.whole.open, belief.lives(), Slice::new());
    if !chase.can_win(lexicon, words, lives, &slice)? {
        return Ok((None, Wins { chosen: 0, best: 0 }));
    }
    let replies = chase::replies(lexicon, words, lives);
    let mut wins_after = |letter| {
        let (mut kept, id) = (words.clone(), lexicon.id(letter));
        let hit = id.and_then(|id| replies[id as usize].hit);
        if let Some(id) = id {
            lexicon.select(words, id, hit, &mut kept);
        }
        chase.can_win(lexicon, &kept, lives - u32::from(hit.is_none()), &slice)
    };
    let wins = Wins { chosen: chosen.map_or(Ok(true), &mut wins_after)?.into(), best: 1 };
    for &chance in chances {
        if wins_after(chance.letter)? {
            return Ok((Some(chance), wins));
        }
    }
    Ok((None, wins))
}
