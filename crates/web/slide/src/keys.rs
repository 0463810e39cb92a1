//! Play by keyboard.

use leptos::prelude::*;
use parlour_slide::Direction;
use parlour_web_shell::browser::{latin_letter, on_key, page_has};
use web_sys::KeyboardEvent;

use crate::puzzle::{Enlarged, Puzzle};
use crate::text;
use crate::tray::Intent;
use crate::wording::spoken;

pub fn list() -> Vec<(String, String)> {
    vec![
        (text::key_arrows(), text::key_arrows_effect()),
        (text::key_shift_arrow(), text::key_shift_arrow_effect()),
        ("S".to_owned(), text::key_pin()),
        ("B".to_owned(), text::key_return()),
        ("P".to_owned(), text::key_picture()),
        ("N".to_owned(), text::key_numbers()),
        ("R".to_owned(), text::key_read()),
    ]
}

pub fn listen(puzzle: Puzzle) {
    on_key(move |event| {
        let direction = match event.key().as_str() {
            "ArrowUp" => Direction::Up,
            "ArrowLeft" => Direction::Left,
            "ArrowRight" => Direction::Right,
            "ArrowDown" => Direction::Down,
            // Single letters act only on the board, so that dictation elsewhere cannot set them off.
            _ => {
                return page_has(".board:focus-within")
                    && !event.repeat()
                    && shortcut(puzzle, event);
            }
        };
        // In a review the arrows belong to the scrubber.
        let is_live = untrack(|| puzzle.session.is_live());
        let slide = if event.shift_key() { Intent::SlideLine } else { Intent::SlideOne };
        puzzle.obey(slide(direction));
        is_live
    });
}

fn shortcut(puzzle: Puzzle, event: &KeyboardEvent) -> bool {
    match latin_letter(event) {
        Some('s') => puzzle.snapshot.pin(),
        Some('b') => puzzle.snapshot.offer_return(),
        Some('p') => puzzle.toggle(Enlarged::Picture),
        Some('n') => puzzle.toggle_numbers(),
        Some('r') => puzzle.services.notices.announce(spoken::rows(&puzzle.board.get_untracked())),
        _ if event.key() == "Escape" => puzzle.enlarged.set(None),
        _ => return false,
    }
    true
}
