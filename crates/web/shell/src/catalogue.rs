//! What the pages around the games know of each, without loading its rules.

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

    /// "3 guesses", or "120 moves in 4:05" where time matters.
    pub fn result(&self, effort: u32, clock_ms: u64) -> String {
        let effort = format::count(effort, self.effort);
        if self.timed { format!("{effort} in {}", format::clock(clock_ms)) } else { effort }
    }
}
