//! Why a hinted move is made, in a player's words.

use crate::solver::intent::{Goal, Intent};
use crate::{Card, Column, Move, Pile, Position, Rank};

pub const FINISH: &str = "The columns are all face up, and this leads straight to the finish.";

/// For a move that carries out `intent`, or draws or uncovers its card.
pub fn of(position: &Position, mv: Move, intent: Intent, draws: usize) -> String {
    let card = intent.card.card();
    match mv.card() {
        None if draws == 1 => format!("The {} comes next, and it can be played.", card.name()),
        None => format!("The {} is {draws} draws away, and it can be played.", card.name()),
        Some(moved) if moved != card => {
            format!("It uncovers the {}, which can then go to its foundation.", card.name())
        }
        Some(_) => gain(position, mv, card),
    }
}

/// For a move to or from a foundation on the way to `release`.
pub fn preparing(release: Intent) -> String {
    let name = release.card.card().name();
    match release.goal {
        Goal::Foundation => format!("It helps the {name} to reach its foundation."),
        Goal::Column => format!("It helps to make a place for the {name}."),
    }
}

fn gain(position: &Position, mv: Move, card: Card) -> String {
    let goes_up = mv == Move::ToFoundation(card);
    let (pile, height) = position.locate(card);
    let empties_column = matches!(pile, Pile::Column(_)) && height == 0;
    let mut lowest_cards =
        Column::ALL.into_iter().filter_map(|column| position.face_up(column).first());
    if position.turned_up_by(mv).is_some() {
        "It turns up a face-down card.".to_owned()
    } else if goes_up && card.rank() == Rank::ACE {
        "An ace starts its foundation.".to_owned()
    } else if goes_up && position.is_safe_to_put_up(card) {
        "No column will need this card again.".to_owned()
    } else if empties_column {
        "It empties a column, which a king can then fill.".to_owned()
    } else if goes_up {
        "It builds up the foundation, and the game stays winnable.".to_owned()
    } else if let Some(guest) = lowest_cards.find(|guest| guest.fits_on(card)) {
        format!("It makes a place for the {}.", guest.name())
    } else {
        "It brings a card from the waste into play, and the game stays winnable.".to_owned()
    }
}
