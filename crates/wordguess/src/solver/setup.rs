//! Builds no more of a table than a situation needs.

use super::bounds::{self, Node};
use super::effort::Breadth;
use super::lexicon::Spelling;
use super::partition::Sorter;
use super::pool::useful_guesses;
use super::situation::Situation;
use super::table::Table;

/// Up to this many answers, one of them is often provably the best guess.
const FEW_ANSWERS: usize = 32;

/// With those of `guesses` that the situation could need, often none.
pub fn table_for(situation: &Situation, guesses: &[Spelling], breadth: Breadth) -> Table {
    let Situation { ref answers, tries, demands } = *situation;
    if answers.len() <= FEW_ANSWERS {
        let table = Table::new(answers.clone(), answers.len());
        let node = Node { answers: &table.answers(), tries, demands };
        let own_words = || bounds::by_own_words(&table, &mut Sorter::new(&table), node);
        if bounds::by_size(node).unwrap_or_else(own_words).guess.is_some() {
            return table;
        }
    }
    Table::new(useful_guesses(situation, guesses, breadth), answers.len())
}
