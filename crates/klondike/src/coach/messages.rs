//! What the coach is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::{Deal, Draw, Move, Scoring, Verdict};

/// A deal and the current line of moves, without those that were undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSoFar {
    pub deal: Deal,
    pub moves: Vec<Move>,
}

/// Each is met by the [`Answer`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Can the game still be won?
    Verdict(GameSoFar),
    Hint(GameSoFar),
    /// The rest of the game.
    ShowMe(GameSoFar),
    LastWinnable(GameSoFar),
    Review(GameSoFar),
    /// How hard is this deal?
    Grade(Deal),
    /// A numbered deal that can be won under these rules. The same question gives the same deal.
    NewDeal {
        seed: u32,
        draw: Draw,
        scoring: Scoring,
        grade: Option<Grade>,
    },
}

/// `Winnable` and `Unwinnable` are always proven. `Unknown` means that time ran out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Verdict(Verdict),
    /// There is a hint whenever the game is winnable and not yet won. Following hints wins.
    Hint {
        verdict: Verdict,
        hint: Option<Hint>,
    },
    /// The moves are empty unless the game is winnable.
    ShowMe {
        verdict: Verdict,
        moves: Vec<Move>,
    },
    /// The game was still winnable after this many moves; `None` if it never was. Unless `proven`,
    /// time ran out, and a later position may be winnable too.
    LastWinnable {
        moves: Option<usize>,
        proven: bool,
    },
    Review(Review),
    /// Only a winnable deal has a rating.
    Grade {
        verdict: Verdict,
        rating: Option<Rating>,
    },
    /// The deal is proven winnable if it has a rating. If time ran out, it may lack one, or be of
    /// another grade than was asked for.
    NewDeal {
        deal: Deal,
        rating: Option<Rating>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    #[serde(rename = "move")]
    pub mv: Move,
    /// A sentence to show after [`crate::Position::describe`].
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The simple player wins at least half of its games.
    Easy,
    /// It wins at least one.
    Medium,
    /// It wins none.
    Hard,
}

/// How a simple player, who cannot see face-down cards, fared with a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub grade: Grade,
    pub wins: u32,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move.
    pub marks: Vec<Mark>,
    pub finding: Finding,
    /// The finding in a sentence or two.
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The game could still be won after this move.
    Alive,
    /// The game could be won before this move, and not after it.
    Losing,
    Lost,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Won,
    /// The player stopped in a position that could be won.
    StillWinnable,
    NeverWinnable,
    /// To try again, replay the `index` moves before the losing one.
    LostAt {
        index: usize,
        instead: Option<Hint>,
        blame: Blame,
    },
    /// Time ran out.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blame {
    /// The cards that the player had seen spoke against the move.
    Slip,
    /// Only the unseen cards made it wrong.
    BadLuck,
    Unclear,
}

impl Question {
    pub(super) fn game(&self) -> Option<&GameSoFar> {
        match self {
            Self::Verdict(game)
            | Self::Hint(game)
            | Self::ShowMe(game)
            | Self::LastWinnable(game)
            | Self::Review(game) => Some(game),
            Self::Grade(_) | Self::NewDeal { .. } => None,
        }
    }
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
