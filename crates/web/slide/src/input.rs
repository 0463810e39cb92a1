//! Turns taps, swipes and keys into moves.

use leptos::prelude::*;
use parlour_slide::{Cell, Direction, Size};
use parlour_web_shell::browser::{Cue, cue, on_key};
use parlour_web_shell::widgets::announce;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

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

/// A pointer that travels this far is swiping, not tapping.
const SWIPE_PIXELS: i32 = 20;
/// A click this soon after a pointer was lifted is that pointer's, which has had its move.
const ECHO_MS: f64 = 700.0;

/// A pointer that is down and has yet to make its move.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    cell: Cell,
    x: i32,
    y: i32,
}

/// A clear button over each cell. They take the pointer, and give a screen reader the board in
/// reading order.
pub fn cells(puzzle: Puzzle) -> AnyView {
    let size = puzzle.board.read_untracked().size();
    let (press, lifted_at) = (StoredValue::new(None::<Press>), StoredValue::new(f64::MIN));
    let press_of = move |event: &PointerEvent| {
        press.get_value().filter(|press| press.pointer == event.pointer_id())
    };
    let travel = move |event: PointerEvent| {
        if let Some(start) = press_of(&event)
            && let Some(direction) = start.swipe_to(&event)
        {
            press.set_value(None);
            slide(puzzle, Some(start.cell), direction);
        }
    };
    let lift = move |event: PointerEvent| {
        lifted_at.set_value(event.time_stamp());
        if let Some(start) = press_of(&event) {
            press.set_value(None);
            puzzle.tap(start.cell);
        }
    };
    let button = move |cell: Cell| {
        let click = move |event: MouseEvent| {
            if event.detail() == 0 || event.time_stamp() - lifted_at.get_value() > ECHO_MS {
                puzzle.tap(cell);
            }
        };
        let can_slide =
            move || puzzle.board.read().move_at(cell).is_some() && puzzle.session.is_live();
        view! {
            <button
                aria-label=move || wording::cell(&puzzle.board.read(), cell)
                tabindex=move || if can_slide() { "0" } else { "-1" }
                on:click=click
            ></button>
        }
    };
    view! {
        <div
            class="slide-cells"
            role="group"
            aria-label=format!("Tiles, {size}")
            on:pointerdown=move |event| press.set_value(Press::begin(&event, size))
            on:pointermove=travel
            on:pointerup=lift
            on:pointercancel=move |_| press.set_value(None)
        >
            {size.cells().map(button).collect_view()}
        </div>
    }
    .into_any()
}

impl Press {
    fn begin(event: &PointerEvent, size: Size) -> Option<Self> {
        let grid: Element =
            event.current_target().filter(|_| event.button() == 0)?.unchecked_into();
        _ = grid.set_pointer_capture(event.pointer_id());
        let (area, x, y) = (grid.get_bounding_client_rect(), event.client_x(), event.client_y());
        let line = |offset: f64| {
            ((offset / area.width() * f64::from(size.side())) as u8).min(size.side() - 1)
        };
        let cell = size.cell(line(f64::from(y) - area.top()), line(f64::from(x) - area.left()))?;
        Some(Self { pointer: event.pointer_id(), cell, x, y })
    }

    fn swipe_to(self, event: &PointerEvent) -> Option<Direction> {
        let (right, down) = (event.client_x() - self.x, event.client_y() - self.y);
        let direction = match right.abs() > down.abs() {
            true if right > 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        };
        (right.abs().max(down.abs()) >= SWIPE_PIXELS).then_some(direction)
    }
}

/// Pushes the tile in `from` if it can go that way, or else the one beside the gap that can.
fn slide(puzzle: Puzzle, from: Option<Cell>, direction: Direction) {
    if !puzzle.is_live() {
        return;
    }
    let board = puzzle.board.get_untracked();
    let held = from.filter(|&cell| board.direction_at(cell) == Some(direction));
    match held.and_then(|cell| board.move_at(cell)).or_else(|| board.move_towards(direction)) {
        Some(mv) => puzzle.push(mv),
        None => {
            cue(Cue::Refusal);
            announce(format!("No tile can slide {direction}."));
        }
    }
}

pub fn listen_for_keys(puzzle: Puzzle) {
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
        slide(puzzle, event.shift_key().then(|| far_end(puzzle, direction)).flatten(), direction);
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
    document().query_selector(".board:focus-within").ok().flatten().is_some()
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
