//! Lower bounds on the cost of a set that need no search.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::cost::Cost;
use super::demands::Demands;
use super::kernels::Splits;
use super::partition::Sorter;
use super::simd::LANES;
use super::table::{Index, Table};

/// A situation within a [`Table`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// In ascending order.
    pub answers: &'a [Index],
    pub tries: usize,
    pub demands: Option<Demands>,
}

/// What is proven of a node's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    /// No strategy costs less.
    pub cost: Cost,
    /// The first guess of a strategy that costs just that, if one is known.
    pub guess: Option<Index>,
    /// A [`survey`] has nothing to add.
    pub surveyed: bool,
}

impl Bound {
    pub fn exactly(cost: Cost, guess: Index) -> Self {
        Self { cost, guess: Some(guess), surveyed: true }
    }

    pub fn at_least(cost: Cost) -> Self {
        Self { cost, guess: None, surveyed: true }
    }

    /// Whether it is known if the node can cost less than `budget`, and if so how.
    pub fn settles(self, budget: Cost) -> bool {
        self.guess.is_some() || self.cost >= budget
    }

    /// The better of two bounds on one node.
    pub fn and(self, other: Self) -> Self {
        let strength = |bound: Self| (bound.guess.is_some(), bound.cost, bound.surveyed);
        if strength(other) > strength(self) { other } else { self }
    }
}

/// A guess that may be worth trying.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub guess: Index,
    /// The least that the node can cost after this guess.
    pub floor: Cost,
    /// The most classes that any guess makes of the node, and so of any part of it.
    pub most_classes: u16,
    /// Lower is more promising: many classes, and of even size.
    rank: u64,
}

impl Prospect {
    /// The least that one class of this guess can cost, by its size alone.
    pub fn class_floor(&self, size: usize, tries: usize) -> Cost {
        match usize::from(self.most_classes) {
            most if most < size && tries >= 2 => Cost::after_split(size, most, true, tries),
            _ => Cost::floor(size, tries),
        }
    }
}

/// Sets so small, or so short of tries, that guessing any of their words is best.
pub fn by_size(node: Node) -> Option<Bound> {
    let size = node.answers.len();
    (size <= 2 || node.tries < 2)
        .then(|| Bound::exactly(Cost::floor(size, node.tries), node.answers[0]))
}

/// Tries only the set's own words, which settles most small sets.
///
/// One that tells all the others apart reaches the floor. Failing that, nothing beats two guesses
/// a word, and one that leaves a single pair reaches that.
pub fn by_own_words(table: &Table, sorter: &mut Sorter, node: Node) -> Bound {
    let size = node.answers.len();
    let mut bound = Bound { cost: Cost::new(2 * size, 0), guess: None, surveyed: false };
    for &guess in node.answers {
        match sorter.clashes(table, node.answers, guess) {
            0 => return Bound::exactly(Cost::floor(size, node.tries), guess),
            1 if node.tries > 2 => bound = bound.and(Bound::exactly(bound.cost, guess)),
            _ => {}
        }
    }
    bound
}

/// Counts the classes of every guess, for a node that [`by_own_words`] did not settle.
///
/// Also lists up to `most` guesses that could cost less than `budget`, the most promising first.
pub fn survey(table: &Table, node: Node, budget: Cost, most: usize) -> (Bound, Vec<Prospect>) {
    let mut survey = Survey::new(node, budget);
    table.scan(
        node.answers,
        node.demands.as_ref(),
        #[inline(always)]
        |first, splits| survey.note_block(first, splits),
    );
    let bound = survey.bound();
    if bound.settles(budget) {
        return (bound, Vec::new());
    }
    let mut prospects = survey.prospects;
    let promise = |prospect: &Prospect| (prospect.rank, prospect.guess);
    if most < prospects.len() {
        prospects.select_nth_unstable_by_key(most, promise);
        prospects.truncate(most);
    }
    prospects.sort_unstable_by_key(promise);
    prospects.iter_mut().for_each(|prospect| prospect.most_classes = survey.best.classes);
    (bound, prospects)
}

/// How one guess splits the set. The order is that of [`Cost::after_split`], best last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    classes: u16,
    may_be_right: bool,
    pairs: Reverse<u16>,
    guess: Reverse<Index>,
}

struct Survey<'a> {
    node: Node<'a>,
    budget: Cost,
    /// A guess with fewer classes cannot beat the budget.
    least_classes: u16,
    best: Split,
    prospects: Vec<Prospect>,
}

impl<'a> Survey<'a> {
    fn new(node: Node<'a>, budget: Cost) -> Self {
        let size = node.answers.len();
        // With two tries the best split is the answer, and there is nothing to search.
        let could_do = |&classes: &usize| {
            node.tries > 2 && Cost::after_split(size, classes, true, node.tries) < budget
        };
        let least_classes = (2..=size).find(could_do).map_or(u16::MAX, |classes| classes as u16);
        Self { node, budget, least_classes, best: Split::default(), prospects: Vec::new() }
    }

    /// Nothing beats a guess that tells all the answers apart, so that ends the survey.
    #[inline(always)]
    fn note_block(&mut self, first: usize, splits: &Splits) -> ControlFlow<()> {
        let most = splits.classes.iter().fold(0, |most, &classes| most.max(classes));
        let notable = self.least_classes.min(most.max(self.best.classes));
        if most >= notable {
            for lane in (0..LANES).filter(|&lane| splits.classes[lane] >= notable) {
                self.note((first + lane) as Index, splits.classes[lane], splits.pairs[lane]);
            }
        }
        if usize::from(most) == self.node.answers.len() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn note(&mut self, guess: Index, classes: u16, pairs: u16) {
        let answers = self.node.answers;
        let may_be_right =
            guess <= answers[answers.len() - 1] && answers.binary_search(&guess).is_ok();
        let split = Split { classes, may_be_right, pairs: Reverse(pairs), guess: Reverse(guess) };
        self.best = self.best.max(split);
        let floor = self.floor(split);
        if classes >= self.least_classes && floor < self.budget {
            let rank = floor.guesses() as u64 * answers.len() as u64 + 4 * u64::from(pairs);
            self.prospects.push(Prospect { guess, floor, most_classes: 0, rank });
        }
    }

    fn floor(&self, split: Split) -> Cost {
        Cost::after_split(
            self.node.answers.len(),
            split.classes.into(),
            split.may_be_right,
            self.node.tries,
        )
    }

    fn bound(&self) -> Bound {
        let Split { classes, pairs: Reverse(pairs), guess: Reverse(guess), .. } = self.best;
        let only_pairs = usize::from(classes) + usize::from(pairs) == self.node.answers.len();
        if only_pairs || self.node.tries == 2 {
            Bound::exactly(self.floor(self.best), guess)
        } else {
            Bound::at_least(self.floor(self.best))
        }
    }
}
