//! Whether a person's marks can all be true of any string of letters.

use parlour_words::Letter;

use crate::{Board, Clue};

/// Rows, counted from 0, that cannot all be right whatever the word, and that all play a part in
/// that. `None` if some string of letters fits the whole board.
pub fn contradiction(board: &Board) -> Option<Vec<usize>> {
    rows_to_blame(board, |board| !is_possible(board))
}

/// Drops, one at a time, each row without which the board is still `wrong`.
pub(crate) fn rows_to_blame(board: &Board, wrong: impl Fn(&Board) -> bool) -> Option<Vec<usize>> {
    if !wrong(board) {
        return None;
    }
    let mut blamed: Vec<usize> = (0..board.rows.len()).collect();
    for dropped in 0..board.rows.len() {
        let rest: Vec<usize> = blamed.iter().copied().filter(|&row| row != dropped).collect();
        if wrong(&Board { rows: rest.iter().map(|&row| board.rows[row].clone()).collect() }) {
            blamed = rest;
        }
    }
    Some(blamed)
}

/// Builds the barest word that could fit: the correct letters, then the present ones wherever
/// they may go. If that breaks a clue, so does every other word.
fn is_possible(board: &Board) -> bool {
    let clues = board.clues();
    let mut slots = vec![None; board.rows.first().map_or(0, |row| row.keys().len())];
    for clue in &clues {
        if let Clue::At { letter, place } = *clue {
            slots[place] = Some(letter);
        }
    }
    let mut loose = Vec::new();
    for clue in &clues {
        if let Clue::AtLeast { letter, count } = *clue {
            let placed = slots.iter().filter(|&&slot| slot == Some(letter)).count();
            loose.extend((placed..count).map(|_| letter));
        }
    }
    place_all(&loose, &mut slots, &clues)
        && clues.iter().all(|clue| clue.is_kept_by_slots(slots.iter().copied()))
}

fn place_all(loose: &[Letter], slots: &mut [Option<Letter>], clues: &[Clue]) -> bool {
    let Some((&letter, rest)) = loose.split_first() else { return true };
    for place in 0..slots.len() {
        if slots[place].is_none() && !clues.contains(&Clue::NotAt { letter, place }) {
            slots[place] = Some(letter);
            if place_all(rest, slots, clues) {
                return true;
            }
            slots[place] = None;
        }
    }
    false
}
