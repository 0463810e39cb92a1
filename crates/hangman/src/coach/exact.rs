//! The solver's verdict on a board, worked out in slices.

use std::cell::Cell;

use parlour_game::Id;
use parlour_words::Letter;

use super::belief::Belief;
use super::{Chance, Wins};
use crate::MAX_MISSES;
use crate::solver::lexicon::{LetterId, Lexicon};
use crate::solver::search::{Search, Stopped};
use crate::solver::table::{Table, Width};

const POLLS_A_SLICE: u32 = 10;

/// The solver's form of the known words with one shape.
pub struct Exact(Lexicon);

impl Exact {
    pub fn new(belief: &Belief) -> Self {
        // Seeded by content, so that the table serves every later question about these words.
        let content = Id::of_content(belief.whole.known_keys().as_bytes());
        Self(Lexicon::new(&belief.whole.spellings(), u128::from_le_bytes(content.0) as u64))
    }

    /// The best letter, and the wins after it and after `chosen`. Some word must fit `belief`.
    pub fn judge(
        &self,
        table: &Table,
        belief: &Belief,
        chances: &[Chance],
        chosen: Option<Letter>,
    ) -> Result<(Chance, Wins), Stopped> {
        let polls = Cell::new(0);
        let slice_is_over = || polls.replace(polls.get() + 1) >= POLLS_A_SLICE;
        let mut search = Search::new(&self.0, table, Width::FULL, &slice_is_over);
        let (words, lives) = (&belief.whole.open, MAX_MISSES - belief.board.misses());

        let fewest = search.losses(words, lives)?;
        let letter = search.best_letter(words, lives)?.map(|id| self.0.letters()[id as usize]);
        // A letter that cannot miss is as good as any, and shows more of the word.
        let best = chances.iter().find(|c| c.chance == 1.0 || Some(c.letter) == letter);
        let after_chosen = match chosen.map(|letter| self.id(letter)) {
            Some(Some(letter)) => search.losses_after(words, lives, letter)?,
            Some(None) => search.losses(words, lives - 1)?,
            None => fewest,
        };
        let wins =
            Wins { chosen: belief.fitting() - after_chosen, best: belief.fitting() - fewest };
        Ok((*best.unwrap_or(&chances[0]), wins))
    }

    /// `None` for a letter that no word has.
    fn id(&self, letter: Letter) -> Option<LetterId> {
        self.0.letters().iter().position(|&known| known == letter).map(|id| id as LetterId)
    }
}
