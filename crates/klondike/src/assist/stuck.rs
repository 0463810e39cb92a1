//! Telling when nothing helps any more, from what the player can see.

use std::collections::VecDeque;

use crate::{Move, Position};

/// How many rearrangements of the face-up cards are tried before assuming that one helps.
const REARRANGEMENTS: usize = 1500;

impl Position {
    /// Whether no series of moves can turn up a card, play one from the stock or the waste, or
    /// raise a foundation above its present height. A stuck game is certainly lost.
    pub fn is_stuck(&self) -> bool {
        if self.is_won() {
            return false;
        }
        let within_reach = self.layout.talon.within_reach();
        let mut seen = vec![self.fingerprint()];
        let mut waiting = VecDeque::from([self.clone()]);
        while let Some(position) = waiting.pop_front() {
            let has_a_place = |&(card, _): &_| position.moves_that_fit(card).next().is_some();
            let helps = position.is_ahead_of(self) || within_reach.iter().any(has_a_place);
            if helps || seen.len() > REARRANGEMENTS {
                return false;
            }
            for mv in position.legal_moves().into_iter().filter(|&mv| mv != Move::Draw) {
                let Ok(next) = position.play(mv) else { continue };
                let fingerprint = next.fingerprint();
                if let Err(place) = seen.binary_search(&fingerprint) {
                    seen.insert(place, fingerprint);
                    waiting.push_back(next);
                }
            }
        }
        true
    }

    fn is_ahead_of(&self, earlier: &Self) -> bool {
        let mut heights = self.layout.foundations.iter().zip(earlier.layout.foundations);
        self.cards_face_down() < earlier.cards_face_down() || heights.any(|(&now, then)| now > then)
    }

    /// What each card in a column lies on. The order of the columns does not show in it.
    pub(crate) fn fingerprint(&self) -> [u8; 52] {
        const TABLE: u8 = 52;
        let mut supports = [u8::MAX; 52];
        for cascade in &self.layout.columns {
            let mut support = TABLE;
            for card in &cascade.cards {
                supports[card.index()] = std::mem::replace(&mut support, card.index() as u8);
            }
        }
        supports
    }
}
