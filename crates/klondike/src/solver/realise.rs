//! Turning intents into the moves of the ordinary rules, which check each one.

use super::intent::{Goal, Intent};
use super::set::Set;
use crate::{Card, Column, Move, Pile, Position};

/// Two passes of draw one bring up every card that can come up at all.
const MOST_DRAWS: usize = 50;

/// `None` if the rules refuse any of it.
pub fn line(start: &Position, intents: &[Intent]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for (index, &intent) in intents.iter().enumerate() {
        let card = intent.card.card();
        let draws = moves.len() + MOST_DRAWS;
        loop {
            let mv = next_move(&position, intent, &intents[index + 1..])?;
            position.apply(mv).ok().filter(|()| moves.len() < draws)?;
            moves.push(mv);
            if mv.card() == Some(card) {
                break;
            }
        }
    }
    Some(moves)
}

/// The move that carries out `intent`, or the next that prepares for it.
pub fn next_move(position: &Position, intent: Intent, later: &[Intent]) -> Option<Move> {
    let card = intent.card.card();
    let talon = &position.layout.talon;
    if talon.top() != Some(card) && talon.cards().contains(&card) {
        return Some(Move::Draw);
    }
    match (intent.goal, rider(position, card)) {
        (Goal::Foundation, None) => Some(Move::ToFoundation(card)),
        (Goal::Foundation, Some(rider)) => to_column(position, rider, later),
        (Goal::Column, _) => to_column(position, card, later),
    }
}

/// The card that lies directly on `card` in a column.
fn rider(position: &Position, card: Card) -> Option<Card> {
    let (Pile::Column(column), height) = position.locate(card) else { return None };
    position.column(column).get(height + 1).copied()
}

/// Of two parents it covers the one that goes up later, which saves moving the card again.
fn to_column(position: &Position, card: Card, later: &[Intent]) -> Option<Move> {
    let wait = |&column: &Column| {
        let goes_up = Goal::Foundation.of(Set::of(*position.column(column).last()?));
        later.iter().position(|&intent| intent == goes_up)
    };
    let columns = Column::ALL.into_iter().rev().filter(|&column| position.takes(column, card));
    columns.max_by_key(wait).map(|column| Move::ToColumn(card, column))
}
