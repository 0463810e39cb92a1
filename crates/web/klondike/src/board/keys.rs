//! Play by keyboard. Enter and Space need nothing here, since each pile is a button.

use leptos::prelude::*;
use parlour_klondike::{Column, Pile};
use parlour_web_shell::browser::on_key;
use web_sys::KeyboardEvent;

use super::{Board, piles};
use crate::layout::{Layout, Point};

pub const KEYS: &[(&str, &str)] = &[
    ("← ↑ → ↓", "Go to another pile"),
    ("Enter", "Pick a pile up, or put it down here. Twice: move it to the likeliest place"),
    ("1–7", "The same, at that column"),
    ("W", "The same, at the waste"),
    ("D", "Draw from the stock"),
    ("F", "Send the top card to its foundation"),
    ("A", "Finish the game, once that is offered"),
    ("Esc", "Put the cards back"),
];

pub fn listen(board: Board) {
    on_key(move |event| obey(board, event).is_some());
}

/// `None` if the key is not the board's.
fn obey(board: Board, event: &KeyboardEvent) -> Option<()> {
    let is_live = board.is_live();
    let key = event.key().to_ascii_lowercase();
    if let Some(heading) = heading(&key) {
        let (layout, cursor) = (board.layout.get_untracked(), board.cursor.get_untracked());
        let next = neighbour(&layout, cursor, heading).filter(|_| piles::has_focus(cursor));
        // Once the game is over, the arrows belong to the result and the review.
        return (is_live || piles::has_focus(cursor)).then(|| piles::focus(next.unwrap_or(cursor)));
    }
    let visit = |pile| {
        piles::focus(pile);
        board.choose(pile);
    };
    match key.as_str() {
        _ if !is_live => return None,
        "d" => board.choose(Pile::Stock),
        "w" => visit(Pile::Waste),
        "f" => board.send_up(source(board)),
        "a" => board.finish(),
        "escape" => board.put_back(),
        "enter" | " " => piles::focus(board.cursor.get_untracked()),
        // By the key's place too, since AZERTY needs Shift for a digit.
        _ => {
            let digit =
                key.parse().ok().or_else(|| event.code().strip_prefix("Digit")?.parse().ok());
            visit(Pile::Column(Column::new(digit?)?));
        }
    }
    Some(())
}

/// The pile in the hand or under the cursor. The stock stands for the card just drawn.
fn source(board: Board) -> Pile {
    match (board.hand.get_untracked(), board.cursor.get_untracked()) {
        (Some(hand), _) => board.position().locate(hand.card()).0,
        (None, Pile::Stock) => Pile::Waste,
        (None, cursor) => cursor,
    }
}

fn heading(key: &str) -> Option<Point> {
    match key {
        "arrowleft" => Some(Point::new(-1.0, 0.0)),
        "arrowright" => Some(Point::new(1.0, 0.0)),
        "arrowup" => Some(Point::new(0.0, -1.0)),
        "arrowdown" => Some(Point::new(0.0, 1.0)),
        _ => None,
    }
}

/// The nearest pile that way as the table is laid, keeping to the row or column if it can.
fn neighbour(layout: &Layout, from: Pile, heading: Point) -> Option<Pile> {
    let ahead = Pile::all().filter_map(|pile| {
        let Point { x, y } = layout.slot(pile) - layout.slot(from);
        let (along, aside) = (x * heading.x + y * heading.y, (x * heading.y - y * heading.x).abs());
        (along > 1.0).then_some(((along + 4.0 * aside) as u32, pile))
    });
    ahead.min().map(|(_, pile)| pile)
}
