//! How a game ended, for the result card and for a message to a friend.

use parlour_hangman::{MAX_MISSES, Position, Turn, Verdict};
use parlour_web_shell::table;

use crate::text;

pub fn card(position: &Position) -> table::Verdict {
    let (list, misses) = (position.list(), position.board().misses());
    let (title, detail) = match Verdict::of(position) {
        Verdict::Found(word) => {
            let title = match misses {
                0 => text::result_flawless(),
                _ if misses + 1 == MAX_MISSES => text::result_just_in_time(),
                _ => text::result_found(),
            };
            (title, text::result_found_with(list.upper_word(&word), misses))
        }
        Verdict::Hanged(word) | Verdict::GivenUp(Some(word)) => {
            let unseen_clue = position.deal().clue.as_ref().filter(|_| position.clue().is_none());
            let clue = unseen_clue.map(|clue| text::result_clue(clue.trim_end_matches('.')));
            (
                text::result_word_was(list.upper_word(&word)),
                clue.unwrap_or_else(text::result_better_luck),
            )
        }
        Verdict::GivenUp(None) => (text::result_given_up(), text::result_stays_secret()),
        Verdict::ComputerFound => {
            (text::result_computer_found(), text::result_computer_misses(misses))
        }
        Verdict::ComputerBeaten => {
            (text::result_computer_beaten(), text::result_computer_misses(misses))
        }
        Verdict::Impossible => (text::result_wrong_answer(), text::result_no_letter_left()),
    };
    table::Verdict { title, detail }
}

pub fn share_text(position: &Position) -> String {
    let board = position.board();
    let score = match Verdict::of(position) {
        Verdict::Found(_) => text::share_found(board.misses()),
        Verdict::Hanged(_) => text::share_not_found(),
        Verdict::GivenUp(_) => text::result_given_up(),
        Verdict::ComputerFound => text::share_computer_found(board.misses()),
        Verdict::ComputerBeaten => text::share_computer_beaten(),
        Verdict::Impossible => text::result_wrong_answer(),
    };
    let square = |turn: &Turn| if turn.is_miss() { '❌' } else { '🟦' };
    format!("{score}\n{}", board.turns.iter().map(square).collect::<String>())
}
