//! The rules of every game, chosen by the name in a record.

use parlour_game::{Day, Game, Header, Play, RecordError, Summary, daily};
use parlour_hangman::Hangman;
use parlour_klondike::Klondike;
use parlour_slide::Slide;
use parlour_wordguess::WordGuess;

pub const KINDS: [&str; 4] = [WordGuess::KIND, Hangman::KIND, Slide::KIND, Klondike::KIND];

/// Calls a generic function for the game of that name. An unknown game is a newer release's.
macro_rules! for_game {
    ($kind:expr, $function:ident($($argument:expr),*)) => {
        match $kind {
            WordGuess::KIND => $function::<WordGuess>($($argument),*),
            Hangman::KIND => $function::<Hangman>($($argument),*),
            Slide::KIND => $function::<Slide>($($argument),*),
            Klondike::KIND => $function::<Klondike>($($argument),*),
            _ => Err(RecordError::Newer),
        }
    };
}

/// Replays a record of any game.
pub fn summarize(json: &str) -> Result<Summary, RecordError> {
    fn replay<G: Game>(json: &str) -> Result<Summary, RecordError> {
        Ok(Play::<G>::from_json(json)?.summary())
    }
    for_game!(Header::from_json(json)?.game.as_str(), replay(json))
}

/// Whether the record's deal is the one that the bank holds for that day.
pub fn is_daily_deal(json: &str, day: Day) -> bool {
    fn compare<G: Game>(json: &str, day: Day) -> Result<bool, RecordError> {
        let record = parlour_game::GameRecord::<G>::from_json(json)?;
        Ok(daily::deal::<G>(G::DAILY_BANK, day).is_ok_and(|deal| deal == record.deal))
    }
    Header::from_json(json)
        .and_then(|header| for_game!(header.game.as_str(), compare(json, day)))
        .unwrap_or(false)
}
