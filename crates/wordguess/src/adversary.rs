//! The opponent that keeps changing its word. One pass over the list, so a page can call it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_game::Rng;
use parlour_words::{Dictionary, Letter, Word};

use crate::{Error, Marks, Move, Position};

/// Answers a guess with the marks that leave the most words open, and of those the least helpful.
///
/// If the list has changed so that none of its words fits, the adversary keeps its last word.
pub fn reply(
    position: &Position,
    guess: Word,
    answers: &Dictionary,
    rng: &mut Rng,
) -> Result<Move, Error> {
    let (list, length) = (&position.deal().list, position.deal().length());
    let guessed = list.keys(&guess);
    let mut classes: BTreeMap<Marks, Vec<&str>> = BTreeMap::new();
    for word in answers.words().filter(|word| word.chars().count() == length) {
        let keys: Vec<Letter> = word.chars().filter_map(Letter::new).map(|l| list.key(l)).collect();
        if keys.len() == length && position.boards()[0].fits(&keys) {
            classes.entry(Marks::of(&guessed, &keys)).or_default().push(word);
        }
    }
    let help = |marks: &Marks| marks.as_slice().iter().map(|&mark| mark as usize).sum::<usize>();
    let hardest = classes
        .iter()
        .max_by_key(|(marks, words)| (!marks.is_all_correct(), words.len(), Reverse(help(marks))));
    let word = match hardest.and_then(|(_, words)| rng.pick(words)) {
        Some(word) => Word::new(word)?,
        None => position.answer(0).cloned().ok_or(Error::TooFewWords { length, needed: 1 })?,
    };
    Ok(Move::Dodge { guess, word })
}
