//! Solves every class of an opener on all cores, and writes out the lines.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use parlour_words::Word;
use rayon::prelude::*;

use super::bounds::{Bound, Node};
use super::cache::Cache;
use super::cost::Cost;
use super::effort::Breadth;
use super::lexicon::Spelling;
use super::search::Search;
use super::setup::table_for;
use super::situation::Situation;
use super::table::{Index, Table};

const CACHE_BYTES: usize = 200 << 20;

/// A class of this many answers keeps all threads busy by itself.
const LARGE_CLASS: usize = 64;

/// As a budget, it admits only strategies that always win.
const ONE_LOSS: Cost = Cost::new(0, 1);

const NO_PAUSE: &str = "the fuel is unlimited";

/// For every answer, the guesses that find it, from the opener to the answer itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub lines: BTreeMap<Word, Vec<Word>>,
}

impl Strategy {
    pub fn total(&self) -> usize {
        self.lines.values().map(Vec::len).sum()
    }
}

type Line = Vec<Spelling>;

/// A line for each answer of each class; `None` as soon as one class cannot always be won.
///
/// Small classes run side by side. Large ones take turns and share out their guesses, which
/// balances the load and keeps one large table in memory at a time.
pub fn lines(
    mut classes: Vec<Situation>,
    guesses: &[Spelling],
    settled: &(dyn Fn(usize) + Sync),
) -> Option<Vec<Line>> {
    classes.sort_by_key(|class| class.answers.len());
    let (small, large) =
        classes.split_at(classes.partition_point(|class| class.answers.len() < LARGE_CLASS));
    let threads = rayon::current_num_threads();
    let solve = |class: &Situation, helpers: usize, bytes: usize| {
        let lines = solve_class(class, guesses, helpers, &Cache::new(bytes))?;
        settled(lines.len());
        Some(lines)
    };
    let small = small.par_iter().map(|class| solve(class, 1, CACHE_BYTES / threads));
    let mut lines: Vec<Vec<Line>> = small.collect::<Option<_>>()?;
    for class in large {
        lines.push(solve(class, threads, CACHE_BYTES)?);
    }
    Some(lines.concat())
}

fn solve_class(
    class: &Situation,
    guesses: &[Spelling],
    threads: usize,
    cache: &Cache,
) -> Option<Vec<Line>> {
    let table = table_for(class, guesses, Breadth::ALL);
    let answers = table.answers();
    let root = Node { answers: &answers, tries: class.tries, demands: class.demands };
    let mut search = Search::new(&table, cache, Breadth::ALL);
    let mut bound = search.glance(root);
    if !bound.settles(ONE_LOSS) {
        bound = solve_together(&table, cache, root, threads);
    }
    let guess = bound.guess.filter(|_| bound.cost < ONE_LOSS)?;
    Some(follow(&mut search, &table, root, guess, bound.cost))
}

/// [`Search::solve`], with the guesses shared between threads. Of guesses that tie, the earliest
/// wins, whichever thread is quicker.
fn solve_together(table: &Table, cache: &Cache, root: Node, threads: usize) -> Bound {
    let new_search = || Search::new(table, cache, Breadth::ALL);
    let (bound, prospects) = new_search().survey(root, ONE_LOSS);
    if bound.settles(ONE_LOSS) {
        return bound;
    }
    let next = AtomicUsize::new(0);
    let best = Mutex::new((ONE_LOSS, None));
    let best = || best.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        let mut search = new_search();
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(prospect) = prospects.get(place) else { break };
            let (cost, holder) = *best();
            let budget = cost + Cost::new(usize::from(Some(place) < holder), 0);
            if prospect.floor < budget {
                let cost = search.try_guess(root, prospect, budget).expect(NO_PAUSE);
                let mut best = best();
                if cost < budget {
                    *best = (*best).min((cost, Some(place)));
                }
            }
        }
    };
    (0..threads).into_par_iter().for_each(|_| work());
    let (cost, place) = *best();
    place.map_or(Bound::at_least(cost), |place| Bound::exactly(cost, prospects[place].guess))
}

/// The lines of the best strategy, which begins with `guess` and costs `cost`.
fn follow(search: &mut Search, table: &Table, node: Node, guess: Index, cost: Cost) -> Vec<Line> {
    let mut lines = Vec::from_iter(node.answers.contains(&guess).then(Vec::new));
    for class in search.partition(node, guess).classes() {
        let child = search.child(node, guess, class);
        let best = search.solve(child, cost).expect(NO_PAUSE);
        let next = best.guess.expect("a class costs less than the whole set");
        lines.extend(follow(search, table, child, next, best.cost));
    }
    lines.iter_mut().for_each(|line| line.insert(0, *table.spelling(guess)));
    lines
}
