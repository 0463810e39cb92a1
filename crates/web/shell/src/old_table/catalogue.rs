//! What the pages around the games know of each, without loading its rules.

use parlour_game::VariantKey;
use parlour_game::daily::{FIRST_DAY, Series};

use crate::format;

#[derive(Debug, PartialEq, Eq)]
pub struct GameInfo {
    /// The game's `Game::KIND`.
    pub kind: &'static str,
    pub title: &'static str,
    pub short_title: &'static str,
    /// What `Game::effort` counts, as one and as many.
    pub effort: [&'static str; 2],
    /// Whether time matters: the clock is shown, and statistics chart bests rather than efforts.
    pub timed: bool,
}

pub const WORD_GUESS: GameInfo = GameInfo {
    kind: "wordguess",
    title: "Word guess",
    short_title: "Word",
    effort: ["guess", "guesses"],
    timed: false,
};
pub const HANGMAN: GameInfo = GameInfo {
    kind: "hangman",
    title: "Hangman",
    short_title: "Hangman",
    effort: ["miss", "misses"],
    timed: false,
};
pub const SLIDE: GameInfo = GameInfo {
    kind: "slide",
    title: "Sliding puzzle",
    short_title: "Slide",
    effort: ["move", "moves"],
    timed: true,
};
pub const KLONDIKE: GameInfo = GameInfo {
    kind: "klondike",
    title: "Klondike",
    short_title: "Klondike",
    effort: ["move", "moves"],
    timed: true,
};

pub const GAMES: [&GameInfo; 4] = [&WORD_GUESS, &HANGMAN, &SLIDE, &KLONDIKE];

impl GameInfo {
    pub fn find(kind: &str) -> Option<&'static Self> {
        GAMES.into_iter().find(|game| game.kind == kind)
    }

    pub fn series(&self) -> Series {
        Series { key: self.kind, since: FIRST_DAY }
    }

    pub fn variant(&self, key: &VariantKey) -> String {
        use parlour_slide::Shuffle;
        use parlour_wordguess::Way;
        let name = match self.kind {
            "wordguess" => {
                key.read().map(|parlour_wordguess::Variant { length, way, own_list }| {
                    let way = match way {
                        Way::Boards(1) => String::new(),
                        Way::Boards(boards) => format!(", {boards} boards"),
                        Way::Adversary => ", adversary".to_owned(),
                        Way::Player => ", your word".to_owned(),
                    };
                    format!("{length} letters{way}{}", if own_list { ", own list" } else { "" })
                })
            }
            "hangman" => key.read().map(|variant| match variant {
                parlour_hangman::Variant::Classic => "Classic".to_owned(),
                parlour_hangman::Variant::Adversary => "Adversary".to_owned(),
                parlour_hangman::Variant::InMind => "Computer guesses".to_owned(),
            }),
            "slide" => key.read().map(|parlour_slide::Variant { size, shuffle }| match shuffle {
                Shuffle::Easy => format!("{size} easy"),
                Shuffle::Medium => format!("{size} medium"),
                Shuffle::Full => size.to_string(),
            }),
            _ => key.read().map(|parlour_klondike::Variant { draw, vegas }| {
                let draw = if draw.cards() == 1 { "Draw one" } else { "Draw three" };
                format!("{draw}{}", if vegas { ", Vegas" } else { "" })
            }),
        };
        name.unwrap_or_default()
    }

    /// "3 guesses", or "120 moves in 4:05" where time matters.
    pub fn result(&self, effort: u32, clock_ms: u64) -> String {
        let effort = format::count(effort, self.effort);
        if self.timed { format!("{effort} in {}", format::clock(clock_ms)) } else { effort }
    }
}
