//! The server trusts no result that it has not replayed.

use parlour_game::{FORMAT, Game, Header, Id, Outcome, Play, Record, RecordError, Summary, daily};
use parlour_hangman::Hangman;
use parlour_klondike::Klondike;
use parlour_protocol::games::KINDS;
use parlour_slide::Slide;
use parlour_wordguess::WordGuess;
use parlour_words::Word;

type Replay = fn(&Header, &str) -> Result<Option<Replayed>, RecordError>;

/// As long as `KINDS`, so that a new game cannot go unchecked.
const GAMES: [(&str, Replay); KINDS.len()] = [
    (WordGuess::KIND, replay_as::<WordGuess>),
    (Hangman::KIND, replay_as::<Hangman>),
    (Slide::KIND, replay_as::<Slide>),
    (Klondike::KIND, replay_as::<Klondike>),
];

/// What the rules make of a record.
pub struct Replayed {
    pub summary: Summary,
    /// It is a daily, with the deal that the bank has for its day.
    pub is_from_bank: bool,
    pub list_game: Option<ListGame>,
}

/// A game on a list of someone's own.
pub struct ListGame {
    pub list: Id,
    /// Each hidden word, and whether it was found.
    pub words: Vec<(Word, bool)>,
}

/// `None` for a game or a version that this release does not know.
pub fn replay(header: &Header, json: &str) -> Result<Option<Replayed>, RecordError> {
    let game = GAMES.iter().find(|(kind, _)| *kind == header.game);
    game.map_or(Ok(None), |(_, replay)| replay(header, json))
}

fn replay_as<G: Reported>(header: &Header, json: &str) -> Result<Option<Replayed>, RecordError> {
    if header.format > FORMAT || header.rules > G::RULES {
        return Ok(None);
    }
    let record: Record<_, _> =
        serde_json::from_str(json).map_err(|error| RecordError::Damaged(error.to_string()))?;
    let play = Play::<G>::replay(record)?;
    let summary = play.summary();
    let banked = summary.daily().and_then(|day| daily::deal::<G>(G::DAILY_BANK, day).ok());
    let is_from_bank = banked.as_ref() == Some(play.deal());
    Ok(Some(Replayed { summary, is_from_bank, list_game: G::list_game(&play) }))
}

trait Reported: Game {
    fn list_game(_play: &Play<Self>) -> Option<ListGame> {
        None
    }
}

impl Reported for Slide {}

impl Reported for Klondike {}

impl Reported for WordGuess {
    fn list_game(play: &Play<Self>) -> Option<ListGame> {
        let position = play.position();
        let boards = position.boards().iter().enumerate();
        let words =
            boards.filter_map(|(n, board)| Some((position.answer(n)?.clone(), board.is_solved())));
        Some(ListGame { list: play.deal().list.custom()?.id, words: words.collect() })
    }
}

impl Reported for Hangman {
    fn list_game(play: &Play<Self>) -> Option<ListGame> {
        let found = Self::outcome(play.position()) == Some(Outcome::Won);
        let words = vec![(play.position().word()?.clone(), found)];
        Some(ListGame { list: play.deal().list.custom()?.id, words })
    }
}
