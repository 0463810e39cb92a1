use parlour_game::{Game, Outcome};
use serde::Serialize;

use crate::{Deal, Deck, Draw, Illegal, Move, Position, Scoring, Variant};

#[derive(Clone, Copy, Debug)]
pub struct Klondike;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("These are not the cards of deal {0}")]
    WrongNumber(u32),
    #[error("“{0}” is not a deal number")]
    BadNumber(String),
}

impl Game for Klondike {
    const KIND: &'static str = "klondike";
    const RULES: u32 = 1;
    const UNDOABLE: bool = true;
    const DAILY_BANK: &'static str = include_str!("../data/daily.txt");

    type Deal = Deal;
    type Move = Move;
    type Position = Position;
    type Variant = Variant;
    type Error = Error;

    fn start(deal: &Deal) -> Result<Position, Error> {
        match deal.number {
            Some(number) if Deck::shuffled(number.into()) != deal.cards => {
                Err(Error::WrongNumber(number))
            }
            _ => Ok(Position::new(deal)),
        }
    }

    fn play(position: &Position, mv: &Move) -> Result<Position, Error> {
        Ok(position.play(*mv)?)
    }

    /// A stuck game is not over: the player may still undo.
    fn outcome(position: &Position) -> Option<Outcome> {
        position.is_won().then_some(Outcome::Won)
    }

    fn effort(position: &Position) -> u32 {
        position.moves()
    }

    fn variant(deal: &Deal) -> Variant {
        Variant::of(deal)
    }

    fn puzzle(deal: &Deal) -> impl Serialize {
        (&deal.cards, deal.draw)
    }

    /// An entry is a deal number, played with draw one and standard scoring.
    fn daily(entry: &str) -> Result<Deal, Error> {
        let number = entry.trim().parse().map_err(|_| Error::BadNumber(entry.to_owned()))?;
        Ok(Deal::numbered(number, Draw::One, Scoring::Standard))
    }
}
