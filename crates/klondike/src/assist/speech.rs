//! Moves and piles in words, for screen readers and the coach.

use crate::{Card, Move, Pile, Position};

impl Position {
    /// A move as an instruction: "Move the seven of hearts onto the eight of spades in column 3".
    pub fn describe(&self, mv: Move) -> String {
        match mv {
            Move::Draw if self.stock().is_empty() => "Turn the waste over".to_owned(),
            Move::Draw => "Draw from the stock".to_owned(),
            Move::ToColumn(card, _) | Move::ToFoundation(card) => {
                format!("Move the {} {}", card.name(), self.destination(mv))
            }
        }
    }

    /// What to say once a move has been made from this position, with any card that it shows.
    pub fn announce(&self, mv: Move) -> String {
        let Ok(after) = self.play(mv) else { return self.describe(mv) };
        let Some(card) = mv.card() else {
            return match after.waste().last() {
                Some(top) => format!("Drew the {}.", top.name()),
                None => "Turned the waste over.".to_owned(),
            };
        };
        let shown = match (self.turned_up_by(mv), self.locate(card).0, after.waste().last()) {
            (Some(turned), ..) => format!(" Turned up the {}.", turned.name()),
            (_, Pile::Waste, Some(top)) => format!(" The waste shows the {}.", top.name()),
            _ => String::new(),
        };
        format!("Moved the {} {}.{shown}", card.name(), self.destination(mv))
    }

    /// A pile as far as it can be seen: "column 3: 2 face down, nine of clubs, eight of hearts".
    pub fn describe_pile(&self, pile: Pile) -> String {
        let (face_down, visible) = match pile {
            Pile::Stock => (self.stock().len(), Vec::new()),
            Pile::Waste => (0, self.fan().to_vec()),
            Pile::Foundation(suit) => (0, self.foundation(suit).into_iter().collect()),
            Pile::Column(column) => (self.face_down(column).len(), self.face_up(column).to_vec()),
        };
        let hidden = (face_down > 0).then(|| format!("{face_down} face down"));
        let parts: Vec<String> =
            hidden.into_iter().chain(visible.into_iter().map(Card::name)).collect();
        let contents = if parts.is_empty() { "empty".to_owned() } else { parts.join(", ") };
        format!("{}: {contents}", pile.name())
    }

    /// The face-down card that a move uncovers.
    pub fn turned_up_by(&self, mv: Move) -> Option<Card> {
        let (Pile::Column(column), height) = self.locate(mv.card()?) else { return None };
        let face_down = self.face_down(column);
        face_down.last().copied().filter(|_| height == face_down.len())
    }

    fn destination(&self, mv: Move) -> String {
        let Move::ToColumn(_, column) = mv else { return "to its foundation".to_owned() };
        match self.column(column).last() {
            Some(top) => format!("onto the {} in column {}", top.name(), column.number()),
            None => format!("to the empty column {}", column.number()),
        }
    }
}
