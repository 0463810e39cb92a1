//! A quick proof of loss: cards that wait for each other.
//!
//! It plays an easier game, in which a move never takes away a later one. Only the cards that are
//! loose already use up places, each until it could go up. If some card cannot be freed even then,
//! the real game is lost.

use super::board::Board;
use super::set::Set;
use super::state::{State, uncovered};
use super::stock::{self, Places, Stock};

pub fn is_deadlocked(state: &State, board: &Board) -> bool {
    let mut anchors = state.anchors;
    // The cards that could be face up in a column, and those that could be on a foundation.
    let (mut hosts, mut up) = (state.face_up(), state.up);
    let mut reach = Reach::new(state.stock, board);
    loop {
        let talon = state.reserve | reach.cards;
        let guests = state.loose - up;
        let has_empty_column = (anchors | (guests & Set::KINGS)).len() < 7;
        let welcome = (hosts.children() - guests.twins())
            | hosts.both_twins().children()
            | Set::KINGS.only_if(has_empty_column);
        let can_go_up = (up | talon | uncovered(hosts, guests)).runs_from_aces();
        let can_come_back = state.up - (state.up - hosts).lower();

        let before = (hosts, up, anchors, reach.cards);
        up = can_go_up;
        hosts |= (talon | can_come_back) & welcome;
        for card in (anchors & (welcome | up)).each() {
            anchors = (anchors - card) | board.origin(card).under;
        }
        hosts |= anchors;
        reach.extend(hosts | up, board);
        if !anchors.meets(board.covers) && reach.beyond == 0 {
            return false;
        }
        if before == (hosts, up, anchors, reach.cards) {
            return true;
        }
    }
}

/// The stock cards that might come to the top of the waste.
struct Reach {
    cards: Set,
    /// The places of the others.
    beyond: Places,
    /// The cards whose leaving has been allowed for.
    played: Set,
    left: Places,
}

impl Reach {
    fn new(stock: Stock, board: &Board) -> Self {
        let places = stock.within_reach();
        let cards = board.cards_at(places);
        Self { cards, beyond: stock.left & !places, played: Set::EMPTY, left: stock.left }
    }

    /// Playing a card uncovers the one before it, and may shift all that come after it.
    fn extend(&mut self, playable: Set, board: &Board) {
        for card in ((self.cards & playable) - self.played).each() {
            if self.beyond == 0 {
                return;
            }
            let earlier = self.left & (board.origin(card).place - 1);
            let gained = self.beyond & (!earlier | stock::last(earlier));
            self.cards |= board.cards_at(gained);
            self.beyond &= !gained;
            self.played |= card;
        }
    }
}
