//! Lower bounds on the words lost, each with the reason that it is safe.

use super::split::{Class, Guess, Split};

/// A word is lost if it has none of the letters that are guessed while every guess misses. There
/// are `lives` of those, and they reach no more words than the likeliest letters do.
pub fn out_of_reach(set: Class, split: &Split, lives: u32) -> u32 {
    set.size.saturating_sub(reach(set, split.guesses.iter(), lives))
}

/// The same, for the words that the guess at `index` misses.
pub fn out_of_reach_after(set: Class, split: &Split, lives: u32, index: usize) -> u32 {
    let others = split.guesses[..index].iter().chain(&split.guesses[index + 1..]);
    split.guesses[index].miss.size.saturating_sub(reach(set, others, lives - 1))
}

/// For the words that `guess` misses, from the losses of the whole set with one life less. A
/// strategy for those words alone also plays the whole set, at worst losing all the rest.
///
/// This refutes every rare letter at once, for the price of one much smaller search.
pub fn after_a_wasted_life(set: Class, guess: Guess, losses_with_one_life_less: u32) -> u32 {
    losses_with_one_life_less.saturating_sub(set.size - guess.miss.size)
}

fn reach<'a>(set: Class, likeliest_first: impl Iterator<Item = &'a Guess>, lives: u32) -> u32 {
    likeliest_first.take(lives as usize).map(|guess| set.size - guess.miss.size).sum()
}
