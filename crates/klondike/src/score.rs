use crate::{Draw, Pile};

/// Standard scoring.
///
/// The score never shows below 0, but a card taken back from a foundation is always charged in
/// full. Were the debt forgiven at 0, putting the card up again would gain 10 points from nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points(i32);

impl Points {
    pub fn shown(self) -> i32 {
        self.0.max(0)
    }

    pub fn add_move(&mut self, from: Pile, to: Pile) {
        self.0 = self.0.saturating_add(match (from, to) {
            (_, Pile::Foundation(_)) => 10,
            (Pile::Waste, _) => 5,
            (Pile::Foundation(_), _) => -15,
            _ => 0,
        });
    }

    pub fn add_turned_card(&mut self) {
        self.0 += 5;
    }

    pub fn charge_redeal(&mut self, draw: Draw) {
        self.0 -= self.shown().min(match draw {
            Draw::One => 100,
            Draw::Three => 20,
        });
    }
}

/// Vegas scoring: the pack costs 52, and each card on a foundation pays 5.
pub(crate) fn vegas(cards_on_foundations: usize) -> i32 {
    5 * cards_on_foundations as i32 - 52
}
