//! The words of one shape, and the best strategy found for them so far.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use parlour_words::{Letter, Symbol, Word};

use super::claims::Claims;
use super::lexicon::{Lexicon, Spelling, WordId, spelling};
use super::search::{Search, Stopped};
use super::strategy::{Limits, Line};
use super::table::{Table, Width};

pub struct Group<'a> {
    words: Vec<&'a Word>,
    lexicon: Lexicon,
    pub lines: Vec<Line>,
    pub proven: bool,
}

impl<'a> Group<'a> {
    pub fn new(words: Vec<&'a Word>, seed: u64) -> Self {
        let spellings: Vec<Spelling> = words.iter().map(|word| spell(word)).collect();
        Self { lexicon: Lexicon::new(&spellings, seed), words, lines: Vec::new(), proven: false }
    }

    /// Searches at this width, and keeps the strategy unless it is worse.
    pub fn improve(&mut self, table: &Table, width: Width, limits: &Limits) -> Result<(), Stopped> {
        let words = self.lexicon.all_words();
        if limits.threads > 1 && width > Width::GREEDY {
            self.fill_table(&words, table, width, limits);
        }
        let mut search = Search::new(&self.lexicon, table, width, limits.out_of_time);
        let mut lines = Vec::with_capacity(words.len());
        self.follow(&mut search, &words, limits.misses, &[], &mut lines)?;
        if wins(&lines) >= wins(&self.lines) {
            self.lines = lines;
        }
        self.proven = width == Width::FULL || wins(&self.lines) == words.len();
        Ok(())
    }

    fn fill_table(&self, words: &[WordId], table: &Table, width: Width, limits: &Limits) {
        let (claims, done) = (Claims::new(), AtomicBool::new(false));
        let should_stop = || done.load(Relaxed) || (limits.out_of_time)();
        let work = || {
            let mut search =
                Search::new(&self.lexicon, table, width, &should_stop).sharing(&claims);
            done.fetch_or(search.losses(words, limits.misses).is_ok(), Relaxed);
        };
        thread::scope(|scope| {
            for _ in 1..limits.threads {
                scope.spawn(work);
            }
            work();
        });
    }

    /// Plays the search's best letters against all of `words`, which `tried` has not told apart.
    fn follow(
        &self,
        search: &mut Search,
        words: &[WordId],
        lives: u32,
        tried: &[Letter],
        lines: &mut Vec<Line>,
    ) -> Result<(), Stopped> {
        let best = if lives == 0 { None } else { search.best_letter(words, lives)? };
        let Some(letter) = best else {
            lines.extend(words.iter().map(|&word| self.last_letters(word, tried, lives > 0)));
            return Ok(());
        };
        let tried = [tried, &[self.lexicon.letters()[letter as usize]]].concat();
        for (hit, class) in self.lexicon.partition(words, letter) {
            self.follow(search, &class, lives - u32::from(hit.is_none()), &tried, lines)?;
        }
        Ok(())
    }

    fn last_letters(&self, word: WordId, tried: &[Letter], won: bool) -> Line {
        let word = self.words[word as usize].clone();
        let mut letters = tried.to_vec();
        for letter in word.letters() {
            if won && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        Line { word, letters, won }
    }
}

pub fn wins(lines: &[Line]) -> usize {
    lines.iter().filter(|line| line.won).count()
}

fn spell(word: &Word) -> Spelling {
    spelling(word.symbols().enumerate().filter_map(|(place, symbol)| match symbol {
        Symbol::Letter(letter) => Some((place, letter)),
        _ => None,
    }))
}
