//! Deals with known cards, for the tests.

use parlour_klondike::{Card, Column, Deal, Deck, Draw, Move, Pile, Position, Scoring};

pub fn card(text: &str) -> Card {
    Card::parse(text).unwrap()
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn column(number: usize) -> Pile {
    Pile::Column(Column::new(number).unwrap())
}

/// A position with a few moves of each kind, after these moves.
pub fn opening(moves: &str) -> Position {
    let tops = ["AH", "KD 9S", "5C 8H", "2H", "7C", "9C", "KS", "QH 3H 6D"];
    let tops = tops.map(|cards| Card::parse_all(cards).unwrap());
    let mut rest = Card::all().into_iter().filter(|card| !tops.concat().contains(card));
    let mut cards = Vec::new();
    for (top, height) in tops.iter().zip([1, 2, 3, 4, 5, 6, 7, 3]) {
        cards.extend(rest.by_ref().take(height - top.len()).chain(top.iter().copied()));
    }
    cards.extend(rest);
    let deal = Deal::new(Deck::new(&cards).unwrap(), Draw::One, Scoring::Standard);
    moves.split_whitespace().fold(Position::new(&deal), |now, text| now.play(mv(text)).unwrap())
}
