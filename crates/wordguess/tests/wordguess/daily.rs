use std::collections::BTreeSet;

use parlour_game::daily::{self, BANK_DAYS, FIRST_DAY};
use parlour_game::{Game, Id};
use parlour_wordguess::WordGuess;
use parlour_words::{Dictionary, built_in};

#[test]
fn every_day_deals_a_word_that_can_be_guessed() {
    let guesses = Dictionary::new(built_in::guesses(5).unwrap());
    assert_eq!(WordGuess::DAILY_BANK.lines().count(), BANK_DAYS);
    for entry in WordGuess::DAILY_BANK.lines() {
        let deal = WordGuess::daily(entry).unwrap();
        assert!(guesses.contains(entry) && deal.length() == 5 && deal.tries == 6);
    }
    let wrapped = daily::deal::<WordGuess>(WordGuess::DAILY_BANK, FIRST_DAY.plus(BANK_DAYS as i64));
    assert_eq!(wrapped, daily::deal::<WordGuess>(WordGuess::DAILY_BANK, FIRST_DAY));
}

#[test]
fn no_word_comes_twice_in_the_first_four_years_or_within_a_year() {
    let bank: Vec<&str> = WordGuess::DAILY_BANK.lines().collect();
    assert_eq!(bank[..1461].iter().collect::<BTreeSet<_>>().len(), 1461);
    assert!(bank.windows(365).all(|year| !year[1..].contains(&year[0])));
}

/// Editing the word lists must not move a day. Only replacing a bad word may change this hash.
#[test]
fn released_days_keep_their_words() {
    let words = WordGuess::DAILY_BANK.lines().collect::<String>();
    assert_eq!(Id::of_content(words.as_bytes()).to_string(), "4eba2dd4562b45e1da90f7d55da90008");
}
