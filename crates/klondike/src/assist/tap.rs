//! Picking cards up, and where they can go.

use crate::{Card, Illegal, Move, Pile, Position};

impl Position {
    /// The cards that picking up `card` lifts: itself, then all that lie on it.
    pub fn run_from(&self, card: Card) -> Result<Vec<Card>, Illegal> {
        let (pile, riders) = self.check_lift(card)?;
        let mut cards = self.cards(pile);
        Ok(cards.split_off(cards.len() - 1 - riders))
    }

    /// The piles where `card` can be dropped: its foundation first, then columns from the left.
    pub fn targets(&self, card: Card) -> Vec<Pile> {
        self.moves_of(card).filter_map(Move::target).collect()
    }

    /// What a tap on `card` does: the foundation if it can go there, or else the next column that
    /// takes it, so that tapping again visits each in turn.
    pub fn tap(&self, card: Card) -> Option<Move> {
        let (pile, _) = self.locate(card);
        self.moves_of(card).filter(|&mv| !self.only_shifts_a_king(mv)).min_by_key(|&mv| {
            match (mv, pile) {
                (Move::ToColumn(_, to), Pile::Column(from)) => (to.index() + 7 - from.index()) % 7,
                (Move::ToColumn(_, to), _) => to.number(),
                _ => 0,
            }
        })
    }

    /// Whether a move takes a whole column to an empty one, which changes nothing.
    pub(crate) fn only_shifts_a_king(&self, mv: Move) -> bool {
        matches!(mv, Move::ToColumn(card, to)
            if self.column(to).is_empty() && matches!(self.locate(card), (Pile::Column(_), 0)))
    }

    fn moves_of(&self, card: Card) -> impl Iterator<Item = Move> {
        self.moves_that_fit(card).filter(|&mv| self.is_legal(mv))
    }
}
