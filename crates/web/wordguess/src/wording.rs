//! The game in words, for the eye, the ear and a message to a friend.

use parlour_game::{Ending, Play};
use parlour_web_shell::format;
use parlour_web_shell::old_table::Verdict;
use parlour_wordguess::{Mark, Move, Position, Row, Secret, WordGuess};
use parlour_words::ListRef;

use crate::grid::key_mark;

/// "CRANE: C correct, R not in the word, …"
pub fn spoken_row(row: &Row, list: &ListRef) -> String {
    let word: String = row.keys().iter().map(|&letter| list.upper(letter)).collect();
    let is_in_word = |key| row.tiles().any(|(letter, mark)| letter == key && mark != Mark::Absent);
    let tiles = row.tiles().map(|(letter, mark)| match mark {
        Mark::Absent if is_in_word(letter) => format!("{} one too many", list.upper(letter)),
        _ => format!("{} {}", list.upper(letter), key_mark(Some(mark)).spoken()),
    });
    format!("{word}: {}", tiles.collect::<Vec<_>>().join(", "))
}

pub fn spoken_guess(position: &Position, row: usize) -> String {
    let has_many = position.boards().len() > 1;
    let mut spoken = String::new();
    for (board, number) in position.boards().iter().zip(1..) {
        if let Some(row) = board.rows().get(row) {
            let name = if has_many { format!("Board {number}, ") } else { String::new() };
            spoken += &format!("{name}{}. ", spoken_row(row, &position.deal().list));
        }
    }
    if position.outcome().is_none() {
        spoken += &format!("{} left.", format::count(position.tries_left(), ["try", "tries"]));
    }
    spoken
}

pub fn verdict(play: &Play<WordGuess>) -> Verdict {
    let (position, list) = (play.position(), &play.deal().list);
    let guesses = format::count(position.guesses().len(), ["guess", "guesses"]);
    if matches!(play.deal().secret, Secret::Player { .. }) {
        return computers_verdict(play, &guesses);
    }
    if play.ending() == Some(Ending::Won) {
        let title = match position.tries_left() {
            0 => "Just in time",
            1 | 2 => "Well found",
            _ => "Beautifully done",
        };
        return Verdict { title: title.into(), detail: format!("Solved in {guesses}.") };
    }
    let open = position.boards().iter().enumerate().filter(|(_, board)| !board.is_solved());
    let missed: Vec<String> =
        open.filter_map(|(index, _)| Some(list.upper_word(position.answer(index)?))).collect();
    let title = match &missed[..] {
        [] => "Given up".to_owned(),
        [word] => format!("The word was {word}"),
        words => format!("The words were {}", words.join(", ")),
    };
    Verdict { title, detail: format!("Not found in {guesses}.") }
}

fn computers_verdict(play: &Play<WordGuess>, guesses: &str) -> Verdict {
    let position = play.position();
    let wrong = position.answer(0).map(|word| position.mismarked(word)).unwrap_or_default();
    let rows: Vec<String> = wrong.iter().map(|row| format!("row {}", row + 1)).collect();
    let (title, detail) = match play.ending() {
        Some(Ending::Won) => ("The computer found it", format!("It took {guesses}.")),
        _ if !rows.is_empty() => {
            ("A mark was wrong", format!("Your word does not fit {}.", rows.join(" or ")))
        }
        Some(Ending::Abandoned) => ("Given up", "Your word stays a secret.".to_owned()),
        _ => ("You beat the computer", format!("It did not find your word in {guesses}.")),
    };
    Verdict { title: title.into(), detail }
}

pub fn share_text(play: &Play<WordGuess>) -> String {
    let position = play.position();
    let score = match play.ending() {
        Some(Ending::Won) => position.guesses().len().to_string(),
        _ => "X".to_owned(),
    };
    let hard = if play.deal().hard { ", hard mode" } else { "" };
    let picture = match position.boards() {
        [board] => board.rows().iter().map(squares).collect::<Vec<_>>().join("\n"),
        boards => {
            let tries = boards.iter().map(|board| match board.is_solved() {
                true => board.rows().len().to_string(),
                false => "X".to_owned(),
            });
            format!("Boards: {}", tries.collect::<Vec<_>>().join(" "))
        }
    };
    format!("{score}/{}{hard}\n{picture}", play.deal().tries)
}

fn squares(row: &Row) -> String {
    let square = |(_, mark)| match mark {
        Mark::Correct => '🟩',
        Mark::Present => '🟡',
        Mark::Absent => '⬜',
    };
    row.tiles().map(square).collect()
}

pub fn describe(play: &Play<WordGuess>, index: usize) -> String {
    let upper = |word| play.deal().list.upper_word(word);
    match &play.line()[index].mv {
        Move::Guess(guess) | Move::Dodge { guess, .. } | Move::Mark { guess, .. } => upper(guess),
        Move::Correct { row, .. } => format!("New marks for row {}", row + 1),
        Move::Reveal(word) => format!("The word was {}", upper(word)),
    }
}
