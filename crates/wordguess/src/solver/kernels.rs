//! The inner loops. Each handles one block of [`LANES`] guesses.

use super::demands::Demands;
use super::lexicon::Code;
use super::simd::{Cell, LANES, Line};
use super::table::Index;
use crate::marks::MAX_LENGTH;

/// Beyond this many answers, counting patterns beats comparing all pairs, and a byte overflows.
const MOST_FOR_PAIRS: usize = 255;

/// How each guess of a block splits a set of answers.
pub struct Splits {
    /// 0 for a guess that hard mode forbids.
    pub classes: Line<u16>,
    /// Pairs of answers that share a class, up to the most that fit.
    pub pairs: Line<u16>,
}

/// The pattern that each guess gets from `answer`. `letters` has a line for each place.
#[inline(always)]
pub fn patterns<C: Cell>(letters: &[Line<Code>], answer: &[Code]) -> Line<C> {
    // The answer's letters that no green has used; the others become a code that nothing has.
    let mut spare = [Line::splat(0); MAX_LENGTH];
    for ((spare, guessed), &hidden) in spare.iter_mut().zip(letters).zip(answer) {
        spare.update(|lane, _| if guessed[lane] == hidden { 0 } else { u16::MAX });
    }
    let mut pattern = Line::splat(0u16);
    for (place, guessed) in letters.iter().enumerate() {
        // Spare copies of this tile's letter, less the earlier tiles that claim one.
        let mut copies = Line::splat(0i16);
        for (spare, &hidden) in spare.iter().zip(answer) {
            copies.update(|l, n| n.wrapping_add(i16::from(guessed[l] == hidden) & spare[l] as i16));
        }
        for (spare, earlier) in spare.iter().zip(&letters[..place]) {
            copies.update(|l, n| {
                n.wrapping_sub(i16::from(guessed[l] == earlier[l]) & spare[l] as i16)
            });
        }
        let digit =
            |lane: usize| if spare[place][lane] == 0 { 2 } else { u16::from(copies[lane] > 0) };
        pattern.update(|lane, digits| digits.wrapping_mul(3).wrapping_add(digit(lane)));
    }
    let mut cells = Line::splat(C::from(false));
    cells.update(|lane, _| C::narrow(pattern[lane]));
    cells
}

/// All bits set for each guess that hard mode allows.
#[inline(always)]
pub fn allowed(letters: &[Line<Code>], demands: &Demands) -> Line<u16> {
    let mut allowed = Line::splat(u16::MAX);
    for (place, code) in demands.fixed_letters() {
        allowed.update(|lane, bits| if letters[place][lane] == code { bits } else { 0 });
    }
    for (code, count) in demands.counts() {
        let mut copies = Line::splat(0u16);
        for guessed in letters {
            copies.update(|lane, n| n.wrapping_add(u16::from(guessed[lane] == code)));
        }
        allowed.update(|lane, bits| if copies[lane] >= count as u16 { bits } else { 0 });
    }
    allowed
}

/// Splits `answers` by each guess. `block` has a line of patterns for every answer of the table.
#[inline(always)]
pub fn splits<C: Cell>(block: &[Line<C>], answers: &[Index]) -> Splits {
    if answers.len() <= MOST_FOR_PAIRS {
        by_pairs(block, answers)
    } else {
        by_counting(block, answers)
    }
}

/// An answer opens a new class if no earlier answer has its pattern. That takes a comparison for
/// every pair of answers, but one instruction makes it for many guesses.
#[inline(always)]
fn by_pairs<C: Cell>(block: &[Line<C>], answers: &[Index]) -> Splits {
    let mut splits = Splits { classes: Line::splat(0), pairs: Line::splat(0) };
    for (seen, &answer) in answers.iter().enumerate() {
        let patterns = block[usize::from(answer)];
        let mut twins = Line::splat(C::from(false));
        for &earlier in &answers[..seen] {
            let earlier = &block[usize::from(earlier)];
            twins.update(|lane, twins| twins.count(patterns[lane] == earlier[lane]));
        }
        splits.classes.update(|lane, n| n.wrapping_add(u16::from(twins[lane].into() == 0)));
        splits.pairs.update(|lane, n| n.wrapping_add(twins[lane].into()));
    }
    splits
}

fn by_counting<C: Cell>(block: &[Line<C>], answers: &[Index]) -> Splits {
    let mut splits = Splits { classes: Line::splat(0), pairs: Line::splat(0) };
    let mut sizes = [0u16; 3usize.pow(MAX_LENGTH as u32)];
    let lines: Vec<&Line<C>> = answers.iter().map(|&answer| &block[usize::from(answer)]).collect();
    for lane in 0..LANES {
        let pattern = |line: &&Line<C>| usize::from(line[lane].into());
        let (mut classes, mut pairs) = (0, 0u32);
        for pattern in lines.iter().map(pattern) {
            classes += u16::from(sizes[pattern] == 0);
            pairs += u32::from(sizes[pattern]);
            sizes[pattern] += 1;
        }
        lines.iter().map(pattern).for_each(|pattern| sizes[pattern] = 0);
        (splits.classes[lane], splits.pairs[lane]) =
            (classes, pairs.try_into().unwrap_or(u16::MAX));
    }
    splits
}
