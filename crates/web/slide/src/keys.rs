//! Play by keyboard.

use leptos::prelude::*;
use parlour_slide::{Cell, Direction};
use parlour_web_shell::browser::{on_key, page_has};
use parlour_web_shell::widgets::announce;

use crate::board::{Enlarged, Puzzle};
use crate::options::NUMBERS;
use crate::wording;

pub const KEYS: &[(&str, &str)] = &[
    ("Arrows", "Slide a tile that way, into the gap"),
    ("Shift+arrow", "Push the whole row or column"),
    ("S", "Pin a snapshot"),
    ("B", "Go back to the snapshot"),
    ("P", "Enlarge the picture"),
    ("N", "Show or hide the numbers"),
    ("R", "Read the board to a screen reader"),
];

pub fn listen(puzzle: Puzzle) {
    on_key(move |event| {
        let direction = match event.key().as_str() {
            "ArrowUp" => Direction::Up,
            "ArrowLeft" => Direction::Left,
            "ArrowRight" => Direction::Right,
            "ArrowDown" => Direction::Down,
            key => return board_has_focus() && !event.repeat() && shortcut(puzzle, key),
        };
        // In a review the arrows belong to the scrubber.
        let is_live = puzzle.is_live();
        puzzle.slide(event.shift_key().then(|| far_end(puzzle, direction)).flatten(), direction);
        is_live
    });
}

/// The last cell of the line of tiles that can slide this way.
fn far_end(puzzle: Puzzle, direction: Direction) -> Option<Cell> {
    let board = puzzle.board.get_untracked();
    let away = |&cell: &Cell| board.size().neighbour(cell, direction.opposite());
    std::iter::successors(Some(board.gap()), away).last()
}

/// Single letters act only here, so that dictation elsewhere cannot set them off.
fn board_has_focus() -> bool {
    page_has(".board:focus-within")
}

fn shortcut(puzzle: Puzzle, key: &str) -> bool {
    match key {
        "s" | "S" => puzzle.snapshots.pin(),
        "b" | "B" => puzzle.snapshots.go_back(),
        "p" | "P" => puzzle.toggle(Enlarged::Picture),
        "n" | "N" => NUMBERS.set(!NUMBERS.get_untracked()),
        "r" | "R" => announce(wording::rows(&puzzle.board.read_untracked())),
        "Escape" => puzzle.enlarged.set(None),
        _ => return false,
    }
    true
}
