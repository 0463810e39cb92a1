use parlour_game::{Game, ListWords, Outcome};
use parlour_words::{Entry, ListRef};
use serde::Serialize;

use crate::{Deal, Error, Move, Position, Variant};

/// The guesser loses at this miss.
pub const MAX_MISSES: u32 = 6;

/// The rules.
///
/// ```
/// use parlour_game::{Game, Outcome};
/// use parlour_hangman::{Deal, Hangman, Move};
/// use parlour_words::Word;
///
/// let mut position = Hangman::start(&Deal::chosen(Word::new("yo-yo")?.into()))?;
/// for letter in Word::new("boy")?.letters() {
///     position = Hangman::play(&position, &Move::Guess(letter))?;
/// }
/// assert_eq!(Hangman::outcome(&position), Some(Outcome::Won));
/// assert_eq!(position.board().misses(), 1);
/// # Ok::<(), parlour_hangman::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hangman;

impl Game for Hangman {
    const KIND: &'static str = "hangman";
    const RULES: u32 = 1;
    const UNDOABLE: bool = false;
    const DAILY_BANK: &'static str = include_str!("../data/daily.txt");

    type Deal = Deal;
    type Move = Move;
    type Position = Position;
    type Variant = Variant;
    type Error = Error;

    fn start(deal: &Deal) -> Result<Position, Error> {
        Position::start(deal)
    }

    fn play(position: &Position, mv: &Move) -> Result<Position, Error> {
        position.after(mv)
    }

    /// From the player's side, who wins a word kept in mind when the computer is hanged.
    fn outcome(position: &Position) -> Option<Outcome> {
        let player_guesses = position.word().is_some();
        let player_wins = position.board().is_complete() == player_guesses;
        position.board().is_over().then_some(if player_wins { Outcome::Won } else { Outcome::Lost })
    }

    fn effort(position: &Position) -> u32 {
        position.board().misses()
    }

    fn variant(deal: &Deal) -> Variant {
        Variant::of(deal)
    }

    fn puzzle(deal: &Deal) -> impl Serialize {
        &deal.secret
    }

    fn list_words(deal: &Deal, position: &Position) -> Option<ListWords> {
        let words = vec![(position.word()?.as_str().to_owned(), position.board().is_complete())];
        Some(ListWords { list: deal.list.custom()?.id, words })
    }

    /// A line holds the word, its category and its clue, parted by tabs.
    fn daily(entry: &str) -> Result<Deal, Error> {
        let mut cells = entry.split('\t');
        let [word, category, clue] = [(); 3].map(|()| cells.next().unwrap_or(""));
        Ok(Deal::from_entry(Entry::new(word.parse()?, clue, category)?, ListRef::BuiltIn))
    }
}
