//! The three steps of a hint.

use parlour_web_shell::format;
use parlour_wordguess::coach::{Hint, Pool, Prospect};
use parlour_words::ListRef;

use super::figures::{basis, guesses, percent, sentences};
use crate::text;

pub fn count(hint: &Hint) -> String {
    let counts = match hint.remaining[..] {
        [words] => text::hint_count(words),
        _ => {
            let open = hint.remaining.iter().zip(1_usize..).filter(|&(&words, _)| words > 0);
            text::hint_counts(format::list(
                open.map(|(words, board)| text::hint_on_board(words, board)),
            ))
        }
    };
    sentences([Some(counts), Some(basis(hint.basis))])
}

/// `None` when every letter has been found.
pub fn letter(hint: &Hint, list: &ListRef) -> Option<String> {
    let useful = hint.letter?;
    let (letter, total, board) =
        (list.upper(useful.letter), hint.remaining[useful.board], useful.board + 1);
    Some(match (useful.words == total, hint.remaining.len()) {
        (true, 1) => text::hint_has_letter(letter),
        (true, _) => text::hint_board_has_letter(board, letter),
        (false, 1) => text::hint_letter_share(letter, useful.words, total),
        (false, _) => text::hint_board_letter_share(letter, useful.words, total, board),
    })
}

pub fn best_guess(hint: &Hint, list: &ListRef) -> String {
    let guess = list.upper_word(&hint.guess);
    let claim = match hint.prospect {
        _ if hint.remaining == [1] => text::hint_only_word(guess),
        Prospect::Average(left) if left.exact => text::hint_proven_average(guess, guesses(left)),
        Prospect::Average(left) => text::hint_found_average(guess, guesses(left)),
        Prospect::Chance(chance) if chance.exact => {
            text::hint_proven_chance(guess, percent(chance))
        }
        Prospect::Chance(chance) => text::hint_found_chance(guess, percent(chance)),
        Prospect::Corners { guesses, fewest: true } => text::hint_corners_soonest(guess, guesses),
        Prospect::Corners { guesses, fewest: false } => text::hint_corners(guess, guesses),
        Prospect::Doubtful => text::hint_doubtful(guess),
        Prospect::Lost => text::hint_lost(guess),
    };
    let only_narrows =
        !hint.fits && matches!(hint.prospect, Prospect::Average(_) | Prospect::Chance(_));
    let is_usual = !hint.basis.unlisted && matches!(hint.basis.pool, Pool::Answers | Pool::List);
    sentences([
        Some(claim),
        only_narrows.then(text::hint_only_narrows),
        (!is_usual).then(|| basis(hint.basis)),
    ])
}
