//! Branch and bound. Every call has a budget, and asks only whether a set can cost less.

use super::bounds::{self, Bound, Node, Prospect};
use super::cache::Cache;
use super::cost::Cost;
use super::demands::Demands;
use super::effort::{Breadth, Fuel, Paused};
use super::partition::{Partition, Sorter};
use super::table::{Index, Table};

/// How far the guesses of one node have been tried.
pub struct Bookmark {
    key: Vec<u16>,
    budget: Cost,
    /// The most promising is last.
    untried: Vec<Prospect>,
    best: Bound,
}

/// The ways to learn about a class, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Glance,
    Survey,
    Solve,
}

pub struct Search<'a> {
    table: &'a Table,
    /// Only for searches of this table and breadth.
    cache: &'a Cache,
    breadth: Breadth,
    pub fuel: Fuel,
    /// The open nodes of a paused search, the root last.
    pub bookmarks: Vec<Bookmark>,
    sorter: Sorter,
    key: Vec<u16>,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, cache: &'a Cache, breadth: Breadth) -> Self {
        let (fuel, sorter) = (Fuel(u64::MAX), Sorter::new(table));
        Self { table, cache, breadth, fuel, bookmarks: Vec::new(), sorter, key: Vec::new() }
    }

    /// The node's exact cost if that is below `budget`; otherwise a bound of at least `budget`.
    pub fn solve(&mut self, node: Node, budget: Cost) -> Result<Bound, Paused> {
        let known = self.glance(node);
        if known.settles(budget) {
            return Ok(known);
        }
        let mut mark = match self.take_bookmark(node, budget) {
            Some(mark) => mark,
            None => match self.survey(node, budget) {
                (bound, _) if bound.settles(budget) => return Ok(bound),
                (_, mut untried) => {
                    untried.reverse();
                    Bookmark { key: Vec::new(), budget, untried, best: Bound::at_least(budget) }
                }
            },
        };
        if let Err(Paused) = self.try_all(node, known.cost, &mut mark) {
            mark.key = self.key_of(node).to_vec();
            self.bookmarks.push(mark);
            return Err(Paused);
        }
        self.remember(node, mark.best);
        Ok(mark.best)
    }

    fn try_all(&mut self, node: Node, floor: Cost, mark: &mut Bookmark) -> Result<(), Paused> {
        while let Some(&prospect) = mark.untried.last().filter(|_| mark.best.cost > floor) {
            let mut cost = prospect.floor;
            if cost < mark.best.cost {
                cost = self.try_guess(node, &prospect, mark.best.cost)?;
            }
            if cost < mark.best.cost {
                mark.best = Bound::exactly(cost, prospect.guess);
            }
            mark.untried.pop();
            // Only after a guess is done with, so that every slice gets somewhere.
            self.fuel.check()?;
        }
        Ok(())
    }

    /// The node's cost after this guess if that is below `budget`; otherwise at least `budget`.
    ///
    /// Most guesses are bad, so every class gets a cheap bound before any gets a dear one.
    pub fn try_guess(
        &mut self,
        node: Node,
        prospect: &Prospect,
        budget: Cost,
    ) -> Result<Cost, Paused> {
        let guess = prospect.guess;
        let partition = self.partition(node, guess);
        let floor = |class: &[Index]| prospect.class_floor(class.len(), node.tries - 1);
        let mut total = Cost::new(node.answers.len(), 0) + partition.classes().map(floor).sum();
        let mut open: Vec<(&[Index], Bound)> = (partition.classes())
            .take_while(|class| class.len() > 2)
            .map(|class| (class, Bound { cost: floor(class), guess: None, surveyed: false }))
            .collect();
        for stage in [Stage::Glance, Stage::Survey, Stage::Solve] {
            if stage == Stage::Solve {
                open.reverse();
            }
            for (class, bound) in open.iter_mut().filter(|(_, bound)| bound.guess.is_none()) {
                if total >= budget {
                    return Ok(total);
                }
                let (child, others) = (self.child(node, guess, class), total - bound.cost);
                *bound = bound.and(match stage {
                    Stage::Glance => self.glance(child),
                    Stage::Survey if bound.surveyed || budget.is_unlimited() => continue,
                    Stage::Survey => self.survey(child, Cost::ZERO).0,
                    Stage::Solve => self.solve(child, budget - others)?,
                });
                total = others + bound.cost;
            }
        }
        Ok(total)
    }

    /// What is known of a node at next to no cost.
    pub fn glance(&mut self, node: Node) -> Bound {
        if let Some(bound) = bounds::by_size(node) {
            return bound;
        }
        self.fuel.burn(30 * node.answers.len());
        let cache = self.cache;
        (cache.get(self.key_of(node)))
            .unwrap_or_else(|| bounds::by_own_words(self.table, &mut self.sorter, node))
    }

    pub fn survey(&mut self, node: Node, budget: Cost) -> (Bound, Vec<Prospect>) {
        let size = node.answers.len();
        let (bound, prospects) = bounds::survey(self.table, node, budget, self.breadth.0);
        self.fuel.burn(self.table.blocks() * size * (size.min(256) / 2 + 8) + 50 * prospects.len());
        self.remember(node, bound);
        (bound, prospects)
    }

    pub fn partition(&mut self, node: Node, guess: Index) -> Partition {
        self.fuel.burn(15 * node.answers.len());
        self.sorter.partition(self.table, node.answers, guess)
    }

    /// The node that one class of a guess leads to.
    pub fn child<'c>(&self, node: Node, guess: Index, class: &'c [Index]) -> Node<'c> {
        let (guess, answer) = (self.table.spelling(guess), self.table.spelling(class[0]));
        let demands = node.demands.map(|_| Demands::of(guess, guess.marks(answer)));
        Node { answers: class, tries: node.tries - 1, demands }
    }

    fn remember(&mut self, node: Node, bound: Bound) {
        let cache = self.cache;
        cache.raise(self.key_of(node), bound);
    }

    fn take_bookmark(&mut self, node: Node, budget: Cost) -> Option<Bookmark> {
        let mark = self.bookmarks.pop()?;
        (mark.budget == budget && mark.key == self.key_of(node)).then_some(mark)
    }

    fn key_of(&mut self, node: Node) -> &[u16] {
        self.key.clear();
        self.key.push(node.tries as u16);
        if let Some(demands) = node.demands {
            self.key.extend(demands.fixed);
            self.key.extend(demands.used);
        }
        self.key.extend(node.answers);
        &self.key
    }
}
