//! Branch and bound on the words lost, for a set of words and the lives left.

use std::cmp::Reverse;

use super::claims::Claims;
use super::floor;
use super::lexicon::{HitId, LetterId, Lexicon, WordId};
use super::split::{Class, Guess, Split, Splitter};
use super::table::{Bounds, Table, Width};

/// The caller is asked whether to stop each time that sets of so many words in all are finished.
const WORDS_BETWEEN_POLLS: usize = 4096;

const NO_LIMIT: u32 = u32::MAX;

/// The search was told to stop. The table keeps all that it finished, so it can be run again.
#[derive(Debug)]
pub struct Stopped;

pub struct Search<'a> {
    lexicon: &'a Lexicon,
    table: &'a Table,
    width: Width,
    should_stop: &'a dyn Fn() -> bool,
    claims: Option<&'a Claims>,
    splitter: Splitter<'a>,
    spare_frames: Vec<Frame>,
    words_since_poll: usize,
}

/// A set of words, and the misses that it takes to lose.
#[derive(Clone, Copy)]
struct Node<'a> {
    words: &'a [WordId],
    set: Class,
    lives: u32,
}

/// The buffers of one node, reused by later ones.
#[derive(Default)]
struct Frame {
    split: Split,
    branches: Vec<Branch>,
    words: Vec<WordId>,
}

/// One answer to a guess.
struct Branch {
    hit: Option<HitId>,
    set: Class,
    lives: u32,
    bounds: Bounds,
}

impl<'a> Search<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        table: &'a Table,
        width: Width,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let splitter = Splitter::new(lexicon);
        Self {
            lexicon,
            table,
            width,
            should_stop,
            claims: None,
            splitter,
            spare_frames: Vec::new(),
            words_since_poll: 0,
        }
    }

    /// Divides the work with other threads that search the same words.
    pub fn sharing(self, claims: &'a Claims) -> Self {
        Self { claims: Some(claims), ..self }
    }

    /// The fewest of `words` that can be lost.
    pub fn losses(&mut self, words: &[WordId], lives: u32) -> Result<u32, Stopped> {
        self.search(self.node(words, lives), NO_LIMIT)
    }

    /// The same, if `letter` is guessed first.
    pub fn losses_after(
        &mut self,
        words: &[WordId],
        lives: u32,
        letter: LetterId,
    ) -> Result<u32, Stopped> {
        let classes = self.lexicon.partition(words, letter).into_iter();
        classes.map(|(hit, class)| self.losses(&class, lives - u32::from(hit.is_none()))).sum()
    }

    /// The likeliest of the letters that lose the fewest. `None` if there is only one word.
    pub fn best_letter(
        &mut self,
        words: &[WordId],
        lives: u32,
    ) -> Result<Option<LetterId>, Stopped> {
        let node = self.node(words, lives);
        let mut frame = self.frame(node);
        let guesses = frame.split.guesses.len().min(self.width.letters());
        let mut best = frame.split.guesses.first().map(|guess| guess.letter);
        if guesses > 1 {
            let fewest = self.search(node, NO_LIMIT)?;
            for index in 0..guesses {
                if self.try_guess(node, &mut frame, index, fewest + 1)? <= fewest {
                    best = Some(frame.split.guesses[index].letter);
                    break;
                }
            }
        }
        self.spare_frames.push(frame);
        Ok(best)
    }

    /// The losses if they are below `limit`, and otherwise a lower bound of at least `limit`.
    fn search(&mut self, node: Node, limit: u32) -> Result<u32, Stopped> {
        let mut bounds = self.known(node.set, node.lives);
        if bounds.lower >= limit.min(bounds.upper) {
            return Ok(bounds.lower);
        }
        let mut frame = self.frame(node);
        bounds.lower = bounds.lower.max(floor::out_of_reach(node.set, &frame.split, node.lives));
        let bounds = self.try_guesses(node, &mut frame, bounds, limit)?;
        self.spare_frames.push(frame);
        self.table.set(node.set, node.lives, self.width, bounds);
        self.poll(node.words.len())?;
        Ok(bounds.lower)
    }

    fn try_guesses(
        &mut self,
        node: Node,
        frame: &mut Frame,
        mut bounds: Bounds,
        limit: u32,
    ) -> Result<Bounds, Stopped> {
        let guesses = frame.split.guesses.len().min(self.width.letters());
        let mut put_off = Vec::new();
        let mut least = bounds.upper;
        let mut step = 0;
        while step < guesses + put_off.len() {
            let goal = limit.min(bounds.upper);
            if bounds.lower >= goal {
                return Ok(bounds);
            }
            let index = if step < guesses { step } else { put_off[step - guesses] };
            let claim = self.claims.and_then(|claims| claims.on(node.set, node.lives, index));
            if step < guesses && claim.as_ref().is_some_and(|claim| claim.is_taken()) {
                put_off.push(index);
            } else {
                let losses = self.try_guess(node, frame, index, goal)?;
                least = least.min(losses);
                bounds.upper = if losses < goal { losses } else { bounds.upper };
            }
            step += 1;
        }
        Ok(Bounds { lower: bounds.lower.max(least), ..bounds })
    }

    /// Like [`Self::search`], for one guess.
    fn try_guess(
        &mut self,
        node: Node,
        frame: &mut Frame,
        index: usize,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let guess = frame.split.guesses[index];
        let mut floor = floor::out_of_reach_after(node.set, &frame.split, node.lives, index);
        if floor < limit && index > 0 && self.width == Width::FULL {
            let one_life_less = self.search(Node { lives: node.lives - 1, ..node }, NO_LIMIT)?;
            floor = floor.max(floor::after_a_wasted_life(node.set, guess, one_life_less));
        }
        if floor >= limit {
            return Ok(floor);
        }
        let mut miss = self.branch(None, guess.miss, node.lives - 1);
        miss.bounds.lower = miss.bounds.lower.max(floor);
        if miss.bounds.lower >= limit {
            return Ok(miss.bounds.lower);
        }
        let hits = frame.split.hits.iter().filter(|(letter, ..)| *letter == guess.letter);
        frame.branches.clear();
        frame.branches.push(miss);
        frame.branches.extend(hits.map(|&(_, hit, set)| self.branch(Some(hit), set, node.lives)));
        self.sum_branches(node, frame, guess, limit)
    }

    /// The largest branch goes first: it often refutes the guess by itself.
    fn sum_branches(
        &mut self,
        node: Node,
        frame: &mut Frame,
        guess: Guess,
        limit: u32,
    ) -> Result<u32, Stopped> {
        frame.branches.sort_unstable_by_key(|branch| Reverse(branch.set.size));
        let mut total: u32 = frame.branches.iter().map(|branch| branch.bounds.lower).sum();
        for &Branch { hit, set, lives, bounds } in &frame.branches {
            if total < limit && bounds.lower < bounds.upper {
                self.lexicon.select(node.words, guess.letter, hit, &mut frame.words);
                let others = total - bounds.lower;
                let losses =
                    self.search(Node { words: &frame.words, set, lives }, limit - others)?;
                total = others + losses.max(bounds.lower);
            }
        }
        Ok(total)
    }

    fn known(&self, set: Class, lives: u32) -> Bounds {
        match lives {
            0 => Bounds { lower: set.size, upper: set.size },
            // Every miss rules out a word.
            _ if set.size <= lives => Bounds { lower: 0, upper: 0 },
            _ => self.table.get(set, lives, self.width),
        }
    }

    fn branch(&self, hit: Option<HitId>, set: Class, lives: u32) -> Branch {
        Branch { hit, set, lives, bounds: self.known(set, lives) }
    }

    fn node<'w>(&self, words: &'w [WordId], lives: u32) -> Node<'w> {
        Node { words, set: Class { key: self.lexicon.key(words), size: words.len() as u32 }, lives }
    }

    fn frame(&mut self, node: Node) -> Frame {
        let mut frame = self.spare_frames.pop().unwrap_or_default();
        self.splitter.split(node.words, node.set, node.lives, &mut frame.split);
        frame
    }

    fn poll(&mut self, words: usize) -> Result<(), Stopped> {
        self.words_since_poll += words;
        if self.words_since_poll < WORDS_BETWEEN_POLLS {
            return Ok(());
        }
        self.words_since_poll = 0;
        if (self.should_stop)() { Err(Stopped) } else { Ok(()) }
    }
}
