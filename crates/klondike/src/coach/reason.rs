use serde::{Deserialize, Serialize};

use crate::solver::intent::{Goal, Intent};
use crate::{Card, Column, Move, Pile, Position, Rank};

/// Why a hinted move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The columns are all face up, and auto-finish begins with it.
    Finish,
    /// This many draws bring up a card that is wanted. A place may still have to be made for it.
    DrawsTo {
        card: Card,
        draws: usize,
    },
    /// The card under the one moved can then go to its foundation.
    Uncovers(Card),
    /// It is a step towards this card going to its foundation.
    HelpsUp(Card),
    /// It is a step towards this card going to a column.
    HelpsAcross(Card),
    TurnsUpCard,
    StartsFoundation,
    /// The card goes up, and no column can need it again.
    NotNeeded,
    EmptiesColumn,
    BuildsFoundation,
    /// This card can then go on the one moved.
    MakesPlaceFor(Card),
    PlaysFromWaste,
}

impl Reason {
    /// For a move that carries out `intent`, or draws or uncovers its card.
    pub(super) fn of(position: &Position, mv: Move, intent: Intent, draws: usize) -> Self {
        let card = intent.card.card();
        match mv.card() {
            None => Self::DrawsTo { card, draws },
            Some(moved) if moved != card => Self::Uncovers(card),
            Some(_) => Self::gain(position, mv, card),
        }
    }

    /// For a move to or from a foundation on the way to `release`.
    pub(super) fn preparing(release: Intent) -> Self {
        match release.goal {
            Goal::Foundation => Self::HelpsUp(release.card.card()),
            Goal::Column => Self::HelpsAcross(release.card.card()),
        }
    }

    fn gain(position: &Position, mv: Move, card: Card) -> Self {
        let goes_up = mv == Move::ToFoundation(card);
        let (pile, height) = position.locate(card);
        let mut lowest_cards =
            Column::ALL.into_iter().filter_map(|column| position.face_up(column).first());
        if position.turned_up_by(mv).is_some() {
            Self::TurnsUpCard
        } else if goes_up && card.rank() == Rank::ACE {
            Self::StartsFoundation
        } else if goes_up && position.is_safe_to_put_up(card) {
            Self::NotNeeded
        } else if matches!(pile, Pile::Column(_)) && height == 0 {
            Self::EmptiesColumn
        } else if goes_up {
            Self::BuildsFoundation
        } else if let Some(&guest) = lowest_cards.find(|guest| guest.fits_on(card)) {
            Self::MakesPlaceFor(guest)
        } else {
            Self::PlaysFromWaste
        }
    }
}
