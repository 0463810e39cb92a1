//! The inner loops. Each handles one block of [`LANES`] guesses.

use super::demands::Demands;
use super::lexicon::Code;
use super::simd::{Cell, LANES, Line};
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

/// Splits a set by each guess. `lines` has the patterns of each of its answers.
#[inline(always)]
pub fn splits<C: Cell>(lines: &[Line<C>]) -> Splits {
    if lines.len() <= MOST_FOR_PAIRS { by_pairs(lines) } else { by_counting(lines) }
}

/// An answer opens a new class if no earlier answer has its pattern. That takes a comparison for
/// every pair of answers, but one instruction makes it for many guesses. Taking answers two at a
/// time halves the loads.
#[inline(always)]
fn by_pairs<C: Cell>(lines: &[Line<C>]) -> Splits {
    let zero = Line::splat(C::from(false));
    let odd = lines.len() % 2;
    let (mut classes, mut pairs) = (Line::splat(C::from(odd == 1)), Line::splat(0u16));
    for seen in (odd..lines.len()).step_by(2) {
        let (first, second) = (lines[seen], lines[seen + 1]);
        let (mut like_first, mut like_second) = (zero, zero);
        like_second.update(|lane, n| n.count(second[lane] == first[lane]));
        for earlier in &lines[..seen] {
            like_first.update(|lane, n| n.count(first[lane] == earlier[lane]));
            like_second.update(|lane, n| n.count(second[lane] == earlier[lane]));
        }
        for twins in [like_first, like_second] {
            classes.update(|lane, n| n.count(twins[lane] == zero[lane]));
            pairs.update(|lane, n| n.wrapping_add(twins[lane].into()));
        }
    }
    let mut wide = Line::splat(0);
    wide.update(|lane, _| classes[lane].into());
    Splits { classes: wide, pairs }
}

fn by_counting<C: Cell>(lines: &[Line<C>]) -> Splits {
    let mut splits = Splits { classes: Line::splat(0), pairs: Line::splat(0) };
    let mut sizes = [0u16; 3usize.pow(MAX_LENGTH as u32)];
    for lane in 0..LANES {
        let pattern = |line: &Line<C>| usize::from(line[lane].into());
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

#[cfg(test)]
mod tests {
    use parlour_game::Rng;

    use super::*;

    #[test]
    fn both_ways_of_splitting_agree() {
        let mut rng = Rng::new(1);
        for (answers, patterns) in
            [(1, 3), (2, 2), (7, 5), (60, 40), (254, 243), (MOST_FOR_PAIRS, 1)]
        {
            let mut line = || Line(std::array::from_fn(|_| rng.below(patterns) as u8));
            let lines: Vec<Line<u8>> = (0..answers).map(|_| line()).collect();
            let (paired, counted) = (by_pairs(&lines), by_counting(&lines));
            assert_eq!((*paired.classes, *paired.pairs), (*counted.classes, *counted.pairs));
        }
    }
}
