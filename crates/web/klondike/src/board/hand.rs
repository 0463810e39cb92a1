//! Picking cards up and putting them down, the same for a pointer, keys and a screen reader.

use leptos::prelude::*;
use parlour_klondike::{Card, Move, Pile, Position};
use parlour_web_shell::widgets::{announce, toast};

use super::Board;

/// A card that is held, with all that lie on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Dragging(Card),
    /// It waits for a pile to be named. A pile takes at most one card of a run, so naming the
    /// pile also says where the run parts.
    Picked(Card),
}

impl Hand {
    pub fn card(self) -> Card {
        let (Self::Dragging(card) | Self::Picked(card)) = self;
        card
    }

    pub fn targets(self, position: &Position) -> Vec<Pile> {
        let mut piles: Vec<Pile> =
            self.leaders(position).into_iter().flat_map(|card| position.targets(card)).collect();
        piles.sort();
        piles
    }

    /// The cards that may lead a move.
    fn leaders(self, position: &Position) -> Vec<Card> {
        match self {
            Self::Dragging(card) => vec![card],
            Self::Picked(card) => position.run_from(card).unwrap_or_default(),
        }
    }

    /// The card that can go up, or else the lowest that can go anywhere.
    fn likeliest(self, position: &Position) -> Card {
        let movable =
            self.leaders(position).into_iter().filter(|&card| position.tap(card).is_some());
        movable
            .min_by_key(|&card| !position.is_legal(Move::ToFoundation(card)))
            .unwrap_or(self.card())
    }

    /// A legal move to `pile` if there is one, or else the one whose refusal explains most.
    fn move_to(self, position: &Position, pile: Pile) -> Option<Move> {
        let leaders = self.leaders(position);
        let moves: Vec<Move> = leaders.iter().filter_map(|&card| Move::onto(card, pile)).collect();
        moves.iter().find(|&&mv| position.is_legal(mv)).or(moves.last()).copied()
    }
}

impl Board {
    /// Names a pile: the first is picked up, and the second takes the cards. The same pile twice
    /// makes the move that a tap would.
    pub(super) fn choose(self, pile: Pile) {
        let position = self.position();
        match self.hand.get_untracked() {
            _ if !self.is_live() => {}
            _ if pile == Pile::Stock => self.play(Move::Draw),
            Some(hand) if position.locate(hand.card()).0 == pile => {
                self.send(hand.likeliest(&position))
            }
            Some(hand) if pile != Pile::Waste => self.put_down(hand, pile),
            _ => match lowest_movable(&position, pile) {
                Some(card) => self.pick_up(card),
                None => announce(position.describe_pile(pile)),
            },
        }
    }

    pub(super) fn pick_up(self, card: Card) {
        let (position, hand) = (self.position(), Hand::Picked(card));
        let riders = match hand.leaders(&position).len() {
            0 | 1 => String::new(),
            2 => " and the card on it".to_owned(),
            cards => format!(" and the {} cards on it", cards - 1),
        };
        let places: Vec<String> = hand.targets(&position).into_iter().map(Pile::name).collect();
        let places = if places.is_empty() { "none".to_owned() } else { places.join(", ") };
        announce(format!("Picked up the {}{riders}. Places: {places}.", card.name()));
        self.hand.set(Some(hand));
        self.spread_out(position.locate(card).0);
    }

    pub(super) fn put_down(self, hand: Hand, pile: Pile) {
        match hand.move_to(&self.position(), pile) {
            Some(mv) => self.play(mv),
            None => self.put_back(),
        }
    }

    pub(super) fn put_back(self) {
        if let Some(hand) = self.hand.get_untracked() {
            announce(format!("Put back the {}.", hand.card().name()));
        }
        self.let_go();
    }

    /// Sends a pile's top card to its foundation.
    pub(super) fn send_up(self, pile: Pile) {
        match self.position().cards(pile).last() {
            Some(&card) => self.play(Move::ToFoundation(card)),
            None => toast(format!("There is no card in {}", with_article(pile))),
        }
    }

    /// Makes the move that a tap on `card` means.
    pub(super) fn send(self, card: Card) {
        let position = self.position();
        if let Some(mv) = position.tap(card) {
            return self.play(mv);
        }
        self.hand.set(None);
        self.shake(card, format!("The {} has nowhere to go.", card.name()));
        self.spread_out(position.locate(card).0);
    }
}

fn lowest_movable(position: &Position, pile: Pile) -> Option<Card> {
    position.cards(pile).into_iter().find(|&card| position.run_from(card).is_ok())
}

fn with_article(pile: Pile) -> String {
    if let Pile::Column(_) = pile { pile.name() } else { format!("the {}", pile.name()) }
}
