use std::collections::{BTreeMap, BTreeSet};

use parlour_game::daily::BANK_DAYS;
use parlour_game::{Game, Id};
use parlour_hangman::categories::Grade;
use parlour_hangman::{Hangman, categories};

#[test]
fn categories_are_large_and_no_word_is_in_two() {
    let categories = categories::parse(categories::TEXT).unwrap();
    assert!(categories.len() >= 12);
    let mut seen = BTreeSet::new();
    for category in &categories {
        assert!(category.words.len() >= 50, "{}", category.name);
        assert!(Grade::ALL.iter().all(|&grade| category.entries(Some(grade)).count() >= 12));
        for entry in category.entries(None) {
            assert!(seen.insert(&entry.word), "{}", entry.word);
        }
    }
}

#[test]
fn clues_are_short_and_never_contain_their_word() {
    for category in categories::parse(categories::TEXT).unwrap() {
        for entry in category.entries(None) {
            let clue = entry.clue.as_ref().unwrap().to_lowercase();
            let mut parts = entry.word.as_str().split([' ', '-']).filter(|part| part.len() > 4);
            assert!(!clue.contains(entry.word.as_str()), "{entry:?}");
            assert!(clue.len() <= 50 && !parts.any(|part| clue.contains(part)), "{entry:?}");
        }
    }
}

#[test]
fn every_daily_is_playable_and_no_word_returns_within_a_year() {
    assert_eq!(Hangman::DAILY_BANK.lines().count(), BANK_DAYS);
    let mut last_seen = BTreeMap::new();
    for (day, line) in Hangman::DAILY_BANK.lines().enumerate() {
        let deal = Hangman::daily(line).unwrap();
        assert!(Hangman::start(&deal).unwrap().can_ask_clue() && deal.category.is_some());
        let before = last_seen.insert(deal.word().cloned(), day);
        assert!(before.is_none_or(|before| day - before > 365), "{line}");
    }
}

#[test]
fn released_dailies_never_change() {
    let lines: Vec<&str> = Hangman::DAILY_BANK.lines().collect();
    assert_eq!(
        Id::of_content(lines.join("\n").as_bytes()).to_string(),
        "450e4f574d1b44e03635819f1f02438f"
    );
}
