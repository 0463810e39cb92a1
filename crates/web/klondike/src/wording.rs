//! A game in words.

use parlour_game::{Ending, Play};
use parlour_klondike::{Card, Klondike, Move, Position, Suit};
use parlour_web_shell::format::{clock, count};
use parlour_web_shell::old_table::Verdict;
use parlour_web_shell::old_table::catalogue::KLONDIKE;

pub fn verdict(play: &Play<Klondike>) -> Verdict {
    let reached = play.position().cards_on_foundations();
    let (title, detail) = match play.ending() {
        Some(Ending::Won) => ("You won!", figures(play)),
        Some(Ending::Shown) => {
            ("The coach finished it", "A game that was shown is not a win.".to_owned())
        }
        _ => ("Game over", format!("{reached} of the 52 cards went up. {}", figures(play))),
    };
    Verdict { title: title.to_owned(), detail }
}

pub fn share_text(play: &Play<Klondike>) -> String {
    let height = |suit: Suit| {
        let top = play.position().foundation(suit);
        format!("{}{}", top.map_or("–", |card| card.rank().label()), suit.symbol())
    };
    let outcome = match play.ending() {
        Some(Ending::Won) => "Won",
        Some(Ending::Shown) => "Finished by the coach",
        _ => "Not won",
    };
    format!("{}\n{outcome}: {}", Suit::ALL.map(height).join(" "), figures(play))
}

/// "7♥ to column 3", for a move from this position.
pub fn brief(position: &Position, mv: Move) -> String {
    match mv {
        Move::Draw if position.stock().is_empty() => "Turn the waste over".to_owned(),
        Move::Draw => "Draw".to_owned(),
        Move::ToColumn(card, column) => format!("{} to column {}", sign(card), column.number()),
        Move::ToFoundation(card) => format!("{} to its foundation", sign(card)),
    }
}

/// With a true minus sign.
pub fn score(points: i32) -> String {
    points.to_string().replace('-', "−")
}

/// The mark at the end keeps a phone from drawing the suit as an emoji.
fn sign(card: Card) -> String {
    format!("{}{}\u{FE0E}", card.rank().label(), card.suit().symbol())
}

fn figures(play: &Play<Klondike>) -> String {
    let position = play.position();
    let points = position.score().map(|points| format!(", scoring {}", score(points)));
    let (moves, time) = (count(position.moves(), KLONDIKE.effort), clock(play.record().clock_ms));
    format!("{moves} in {time}{}.", points.unwrap_or_default())
}
