//! Seeded positions that a plain search can decide, in all four modes.

use std::sync::LazyLock;

use parlour_game::Rng;

use super::*;
use crate::coach::simple_player;

const CASES: u32 = 5000;
const MOST_POSITIONS: usize = 3000;

pub struct Case {
    pub position: Position,
    pub winnable: bool,
}

pub static ALL: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let decide = |number: u32| {
        let rng = &mut Rng::new(number.into());
        let position =
            if rng.below(4) == 0 { late_position(number, rng) } else { small_game(number, rng) };
        Some(Case { winnable: plain::is_winnable(&position, MOST_POSITIONS)?, position })
    };
    (0..CASES).filter_map(decide).collect()
});

/// The top few cards of each suit, dealt at random, after a few random moves.
fn small_game(number: u32, rng: &mut Rng) -> Position {
    let ranks = 4 + rng.below(4);
    let foundations = [(); 4].map(|()| (13 - ranks + rng.below(3)) as u8);
    let is_left = |card: &Card| card.rank().number() > foundations[card.suit().index()];
    let mut cards: Vec<Card> = Card::all().into_iter().filter(is_left).collect();
    rng.shuffle(&mut cards);
    let stock = cards.split_off(cards.len() - rng.below(cards.len() / 2 + 1));
    // Low cards deep down make the game tight enough to be lost.
    let jitter = 2 + rng.below(10);
    cards.sort_by_cached_key(|card| usize::from(card.rank().number()) + rng.below(jitter));
    let width = 5 + rng.below(3);
    let mut columns: [Cascade; 7] = Default::default();
    for (index, card) in cards.into_iter().enumerate() {
        let cascade = &mut columns[index % width];
        cascade.face_down = cascade.cards.len();
        cascade.cards.push(card);
    }
    let deal = any_deal(number);
    let talon = Talon::new(&stock, deal.draw, deal.redeals());
    let start = Position::of(Layout { columns, foundations, talon }, deal.scoring);
    wander(&start, rng.below(8), rng).pop().map_or(start, |(_, position)| position)
}

/// A whole deal after a good while of simple play.
fn late_position(number: u32, rng: &mut Rng) -> Position {
    let mut position = Position::new(&any_deal(number));
    for _ in 0..40 + rng.below(80) {
        let Ok(next) = position.play(simple_player::choose(&position, rng)) else { break };
        position = next;
    }
    position
}

#[test]
fn every_mode_has_many_wins_and_losses() {
    for (draw, scoring) in MODES {
        let in_mode =
            |case: &&Case| (case.position.draw(), case.position.scoring) == (draw, scoring);
        let (won, lost): (Vec<_>, Vec<_>) =
            ALL.iter().filter(in_mode).partition(|case| case.winnable);
        assert!(won.len().min(lost.len()) >= 50, "{draw:?} {scoring:?}");
    }
}
