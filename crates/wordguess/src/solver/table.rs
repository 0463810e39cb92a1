use std::ops::ControlFlow;

use super::demands::Demands;
use super::kernels::{self, Splits};
use super::lexicon::{Code, Spelling};
use super::simd::{Cell, LANES, Line, vectorised};

/// A guess's place in a [`Table`]. The answers come first, so it also names an answer.
pub type Index = u16;

/// The most guesses that a table takes. An [`Index`] leaves room for a few answers more.
pub const MAX_GUESSES: usize = 65_000;

/// The pattern of every guess against every answer of one situation.
///
/// It is stored in blocks of [`LANES`] guesses with a line for each answer, so all that one guess
/// or one block needs lies together.
pub struct Table {
    guesses: Vec<Spelling>,
    answers: usize,
    length: usize,
    /// For each block, a line for each place.
    letters: Vec<Line<Code>>,
    patterns: Patterns,
}

enum Patterns {
    Narrow(Vec<Line<u8>>),
    Wide(Vec<Line<u16>>),
}

impl Table {
    /// The first `answers` of the guesses are the answers.
    pub fn new(guesses: Vec<Spelling>, answers: usize) -> Self {
        assert!(guesses.len() <= Index::MAX.into(), "callers keep to MAX_GUESSES");
        let length = guesses[0].codes().len();
        let mut letters = vec![Line::splat(0); guesses.len().div_ceil(LANES) * length];
        for (index, guess) in guesses.iter().enumerate() {
            for (place, &code) in guess.codes().iter().enumerate() {
                letters[index / LANES * length + place][index % LANES] = code;
            }
        }
        let patterns = match Self::cell_bytes(length) {
            1 => Patterns::Narrow(all_patterns(&letters, &guesses[..answers])),
            _ => Patterns::Wide(all_patterns(&letters, &guesses[..answers])),
        };
        Self { guesses, answers, length, letters, patterns }
    }

    /// The bytes taken by each pair of an answer and a guess.
    pub fn cell_bytes(length: usize) -> usize {
        if length <= 5 { 1 } else { 2 }
    }

    /// About what building the table took, in the units of [`super::effort::Fuel`].
    pub fn fuel_to_build(&self) -> usize {
        self.guesses.len() * (3 * self.answers + 50)
    }

    pub fn answers(&self) -> Vec<Index> {
        (0..self.answers as Index).collect()
    }

    pub fn spelling(&self, guess: Index) -> &Spelling {
        &self.guesses[usize::from(guess)]
    }

    pub fn blocks(&self) -> usize {
        self.guesses.len().div_ceil(LANES)
    }

    /// Patterns are below this number.
    pub fn pattern_count(&self) -> usize {
        3usize.pow(self.length as u32)
    }

    #[inline(always)]
    pub fn pattern(&self, guess: Index, answer: Index) -> usize {
        let guess = usize::from(guess);
        let line = guess / LANES * self.answers + usize::from(answer);
        match &self.patterns {
            Patterns::Narrow(lines) => lines[line][guess % LANES].into(),
            Patterns::Wide(lines) => lines[line][guess % LANES].into(),
        }
    }

    /// Gives `visit` the first guess of each block and how the block splits `answers`.
    /// The lanes past the last guess are all blanks, and so split nothing.
    pub fn scan(
        &self,
        answers: &[Index],
        demands: Option<&Demands>,
        visit: impl FnMut(usize, &Splits) -> ControlFlow<()>,
    ) {
        match &self.patterns {
            Patterns::Narrow(patterns) => self.scan_cells(patterns, answers, demands, visit),
            Patterns::Wide(patterns) => self.scan_cells(patterns, answers, demands, visit),
        }
    }

    fn scan_cells<C: Cell>(
        &self,
        patterns: &[Line<C>],
        answers: &[Index],
        demands: Option<&Demands>,
        mut visit: impl FnMut(usize, &Splits) -> ControlFlow<()>,
    ) {
        let blocks =
            patterns.chunks_exact(self.answers).zip(self.letters.chunks_exact(self.length));
        // Copying a block's lines together first lets their cache misses overlap.
        let mut lines = vec![Line::splat(C::from(false)); answers.len()];
        vectorised(
            #[inline(always)]
            || {
                for (block, (patterns, letters)) in blocks.enumerate() {
                    let mut allowed = Line::splat(u16::MAX);
                    if let Some(demands) = demands {
                        allowed = kernels::allowed(letters, demands);
                        if allowed.iter().fold(0, |any, bits| any | bits) == 0 {
                            continue;
                        }
                    }
                    for (line, &answer) in lines.iter_mut().zip(answers) {
                        *line = patterns[usize::from(answer)];
                    }
                    let mut splits = kernels::splits(&lines);
                    splits.classes.update(|lane, classes| classes & allowed[lane]);
                    if visit(block * LANES, &splits).is_break() {
                        break;
                    }
                }
            },
        );
    }
}

fn all_patterns<C: Cell>(letters: &[Line<Code>], answers: &[Spelling]) -> Vec<Line<C>> {
    let blocks = letters.chunks_exact(answers[0].codes().len());
    let mut lines = Vec::with_capacity(blocks.len() * answers.len());
    vectorised(
        #[inline(always)]
        || {
            for block in blocks {
                for answer in answers {
                    lines.push(kernels::patterns(block, answer.codes()));
                }
            }
        },
    );
    lines
}
