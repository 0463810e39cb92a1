//! The game in words, for the eye, the ear and a message to a friend.

use parlour_game::{Ending, Play};
use parlour_hangman::{Hangman, MAX_MISSES, Move, Position, Turn};
use parlour_web_shell::format;
use parlour_web_shell::old_table::Verdict;
use parlour_web_shell::old_table::catalogue::HANGMAN;
use parlour_words::{Letter, ListRef};

use crate::blanks;

pub fn misses(count: u32) -> String {
    format::count(count, HANGMAN.effort)
}

/// "No Q", "E in place 2", "E in places 2, 5".
pub fn turn(turn: Turn, list: &ListRef) -> String {
    let letter = list.upper(turn.letter);
    let places: Vec<String> = turn.places.iter().map(|place| (place + 1).to_string()).collect();
    match &places[..] {
        [] => format!("No {letter}"),
        [place] => format!("{letter} in place {place}"),
        places => format!("{letter} in places {}", places.join(", ")),
    }
}

pub fn spoken_turn(position: &Position, letter: Letter) -> String {
    let (board, list) = (position.board(), position.list());
    match board.turn(letter) {
        Some(it) if it.is_miss() => {
            format!("{}. {} left.", turn(it, list), misses(MAX_MISSES - board.misses()))
        }
        Some(it) => format!("{}. {}.", turn(it, list), blanks::spoken(&position.slots(), list)),
        None => String::new(),
    }
}

pub fn verdict(play: &Play<Hangman>) -> Verdict {
    let position = play.position();
    let (count, word) = (position.board().misses(), position.word());
    let word = word.map(|word| position.list().upper_word(word));
    let (title, detail) = match (play.ending(), word) {
        (Some(Ending::Won), Some(word)) => {
            let title = match count {
                0 => "Not a single miss",
                _ if count + 1 == MAX_MISSES => "Just in time",
                _ => "Well found",
            };
            (title.to_owned(), format!("You found {word} with {}.", misses(count)))
        }
        (_, Some(word)) => {
            let clue = play.deal().clue.as_ref().filter(|_| position.clue().is_none());
            let clue = clue.map(|clue| format!("Its clue: {}.", clue.trim_end_matches('.')));
            (
                format!("The word was {word}"),
                clue.unwrap_or_else(|| "Better luck next time.".into()),
            )
        }
        (Some(Ending::Won), None) => {
            ("You stumped the computer".into(), format!("It made {}.", misses(count)))
        }
        (Some(Ending::Lost), None) => {
            ("The computer found your word".into(), format!("It made {}.", misses(count)))
        }
        (_, None) => ("Given up".into(), "Your word stays your secret.".into()),
    };
    Verdict { title, detail }
}

pub fn share_text(play: &Play<Hangman>) -> String {
    let board = play.position().board();
    let who = if play.position().word().is_some() { "" } else { "The computer: " };
    let result = if board.is_complete() { "found" } else { "not found" };
    let marks: String =
        board.turns.iter().map(|it| if it.is_miss() { '❌' } else { '🟦' }).collect();
    format!("{who}{}, {result}\n{marks}", misses(board.misses()))
}

pub fn describe(play: &Play<Hangman>, index: usize) -> String {
    let step = &play.line()[index];
    let list = step.after.list();
    match step.mv {
        Move::Clue => "Asked for the clue".to_owned(),
        Move::Guess(letter) | Move::Dodge(letter, _) | Move::Answer(letter, _) => {
            step.after.board().turn(list.key(letter)).map(|it| turn(it, list)).unwrap_or_default()
        }
    }
}
