use std::mem;

use super::bounds::Node;
use super::cache::Cache;
use super::cost::Cost;
use super::effort::{Breadth, Fuel, Paused};
use super::lexicon::Spelling;
use super::search::{Bookmark, Search};
use super::setup::table_for;
use super::situation::Situation;
use super::table::{MAX_GUESSES, Table};

const CACHE_BYTES: usize = 48 << 20;
const TABLE_BYTES: usize = 32 << 20;

/// Beyond this many answers even a narrow search is too slow to wait for.
const MOST_ANSWERS: usize = 1000;

/// The search of one situation, which goes on as long as it is given fuel.
pub struct Resumable {
    situation: Situation,
    breadth: Breadth,
    /// Whether every guess of the list is considered.
    is_complete: bool,
    table: Table,
    cache: Cache,
    bookmarks: Vec<Bookmark>,
}

/// The best strategy that a search found.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub guess: Spelling,
    pub cost: Cost,
    pub proven: bool,
}

impl Resumable {
    /// `None` if the situation is too large to search.
    pub fn new(
        situation: &Situation,
        guesses: &[Spelling],
        breadth: Breadth,
        fuel: &mut Fuel,
    ) -> Option<Self> {
        let (size, length) = (situation.answers.len(), situation.answers[0].codes().len());
        let taken = &guesses[..guesses.len().min(MAX_GUESSES - MOST_ANSWERS)];
        if size > MOST_ANSWERS || size * taken.len() * Table::cell_bytes(length) > TABLE_BYTES {
            return None;
        }
        let table = table_for(situation, taken, breadth);
        fuel.burn(table.fuel_to_build());
        Some(Self {
            situation: situation.clone(),
            breadth,
            is_complete: taken.len() == guesses.len(),
            table,
            cache: Cache::new(CACHE_BYTES),
            bookmarks: Vec::new(),
        })
    }

    pub fn resume(&mut self, fuel: &mut Fuel) -> Result<Found, Paused> {
        let answers = self.table.answers();
        let root = Node {
            answers: &answers,
            tries: self.situation.tries,
            demands: self.situation.demands,
        };
        let mut search = Search::new(&self.table, &self.cache, self.breadth);
        (search.fuel, search.bookmarks) = (*fuel, mem::take(&mut self.bookmarks));
        let result = search.solve(root, Cost::UNLIMITED);
        (*fuel, self.bookmarks) = (search.fuel, search.bookmarks);

        let bound = result?;
        let guess = bound.guess.expect("some strategy costs less than an unlimited budget");
        // The floor, or one guess more when no word of the set reaches it, needs no search.
        let is_plain = root.tries < 2 || bound.cost <= Cost::new(2 * answers.len(), 0);
        let proven = is_plain || (self.breadth == Breadth::ALL && self.is_complete);
        Ok(Found { guess: *self.table.spelling(guess), cost: bound.cost, proven })
    }
}
