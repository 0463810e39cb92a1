use std::rc::Rc;

use parlour_words::Word;

use super::belief::Belief;
use super::exact::Exact;
use super::vocabulary::Vocabulary;
use super::{Chance, Review, Step};
use crate::solver::search::Stopped;
use crate::solver::table::Table;
use crate::{Board, Error};

pub const MOST_EXAMPLES: usize = 30;

pub struct Reviewing {
    exact: Exact,
    /// Before each of the first steps, which have yet to be proven.
    unproven: Vec<(Belief, Vec<Chance>)>,
    pub review: Review,
}

impl Reviewing {
    pub fn new(
        vocabulary: &Rc<Vocabulary>,
        board: &Board,
        word: Option<&Word>,
        examples: usize,
    ) -> Result<Self, String> {
        let mut belief = Belief::new(vocabulary, &board.shape);
        let exact = Exact::new(&belief);
        let (mut steps, mut unproven) = (Vec::new(), Vec::new());
        for &turn in &board.turns {
            let chances = belief.chances();
            let chosen = chances.iter().find(|chance| chance.letter == turn.letter);
            let after = belief.after(turn);
            steps.push(Step {
                turn,
                basis: belief.basis(),
                fitting_before: belief.fitting(),
                fitting_after: after.fitting(),
                examples: after.whole.words().take(examples).cloned().collect(),
                chance: chosen.ok_or_else(|| Error::NotInAlphabet(turn.letter).to_string())?.chance,
                best: chances[0],
                wins: None,
            });
            // A corrected answer can end a game before its last turn.
            if belief.fitting() > 0 && !belief.board.is_over() {
                unproven.push((belief, chances));
            }
            belief = after;
        }
        let outside_list =
            belief.fitting() == 0 || word.is_some_and(|word| !vocabulary.contains(word));
        Ok(Self { exact, unproven, review: Review { steps, outside_list } })
    }

    /// Proves the last step that is left, as the later ones are quicker.
    pub fn resume(&mut self, table: &Table) -> Result<(), Stopped> {
        if let Some((belief, chances)) = self.unproven.last() {
            let step = &mut self.review.steps[belief.board.turns.len()];
            let (best, wins) = self.exact.judge(table, belief, chances, Some(step.turn.letter))?;
            (step.best, step.wins) = (best, Some(wins));
            self.unproven.pop();
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        self.unproven.is_empty()
    }
}
