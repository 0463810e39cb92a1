//! The three steps of a hint.

use parlour_hangman::coach::{Advice, Basis, Claim};
use parlour_web_shell::format;
use parlour_words::ListRef;

use super::figures::{Source, basis, percent, sentences};
use crate::text;

pub fn count(advice: &Advice, source: &Source) -> String {
    let count = (advice.fitting > 0).then(|| text::hint_count(advice.fitting));
    sentences([count, Some(basis(advice.basis, source))])
}

pub fn shortlist(advice: &Advice, list: &ListRef) -> String {
    let letters = advice.shortlist().into_iter().map(|letter| list.upper(letter));
    text::hint_shortlist(format::alternatives(letters))
}

pub fn best_letter(advice: &Advice, source: &Source, list: &ListRef) -> String {
    let (letter, chance) = (list.upper(advice.best.letter), percent(advice.best.chance));
    let is_dodged = advice.best.chance == 0.0;
    match advice.claim {
        _ if advice.fitting == 1 => text::hint_only_word(letter),
        Claim::Wins(words) => text::hint_proven(letter, chance, words, advice.fitting),
        Claim::BeatsAdversary if is_dodged => text::hint_miss_beats_adversary(letter),
        Claim::BeatsAdversary => text::hint_beats_adversary(letter),
        Claim::Lost => text::hint_lost(letter),
        Claim::Likeliest => match advice.basis {
            Basis::Adversary if is_dodged => text::hint_all_dodged(letter),
            Basis::Adversary => text::hint_not_dodged(letter),
            Basis::Listed => text::hint_likeliest(letter, chance),
            estimate => sentences([
                Some(text::hint_likeliest(letter, chance)),
                Some(basis(estimate, source)),
            ]),
        },
    }
}
