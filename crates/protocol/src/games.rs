//! The rules of every game, chosen by the name in a record.

use parlour_game::{Game, Header, Play, RecordError, Summary};
use parlour_hangman::Hangman;
use parlour_klondike::Klondike;
use parlour_slide::Slide;
use parlour_wordguess::WordGuess;

pub const KINDS: [&str; 4] = [WordGuess::KIND, Hangman::KIND, Slide::KIND, Klondike::KIND];

/// Replays a record of any game. An unknown game is a newer release's.
pub fn summarize(json: &str) -> Result<Summary, RecordError> {
    match Header::from_json(json)?.game.as_str() {
        WordGuess::KIND => replay::<WordGuess>(json),
        Hangman::KIND => replay::<Hangman>(json),
        Slide::KIND => replay::<Slide>(json),
        Klondike::KIND => replay::<Klondike>(json),
        _ => Err(RecordError::Newer),
    }
}

fn replay<G: Game>(json: &str) -> Result<Summary, RecordError> {
    Ok(Play::<G>::from_json(json)?.summary())
}
