//! Finding the move that lost a game.

use parlour_game::coach::{Files, Question};
use serde::{Deserialize, Serialize};

use super::blame::{self, Blame};
use super::desk::Desk;
use super::game_so_far::{BadGame, GameSoFar};
use super::hint::{self, Hint};
use super::search::{Best, KlondikeCoach, Search, answered_by_search};
use crate::{Move, Position, Verdict};

/// After how many of its moves could the game last be won?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskLastWinnable(pub GameSoFar);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LastWinnable {
    After(usize),
    /// Time ran out, and a later position may be winnable too.
    AfterAtLeast(usize),
    Never,
    /// Time ran out.
    Unknown,
}

/// Which move lost the game, and why?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskReview(pub GameSoFar);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move.
    pub marks: Vec<Mark>,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The game could still be won after this move.
    Alive,
    /// The game could be won before this move, and not after it.
    Losing,
    /// The game was lost before this move.
    Lost,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// What is known of a game's positions: those before `winnable` can be won, and those from `lost`
/// on cannot.
#[derive(Clone, Copy)]
struct Bounds {
    winnable: usize,
    lost: usize,
}

impl Question for AskLastWinnable {
    const NAME: &'static str = "klondike/last_winnable";
    type Error = BadGame;
    answered_by_search!(LastWinnable);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let positions = self.0.replay()?;
        Ok(coach.search(LastWinnable::Unknown, async move |desk, best| {
            narrow(desk, &positions, |bounds| best.offer(bounds.last_winnable())).await;
        }))
    }
}

impl Question for AskReview {
    const NAME: &'static str = "klondike/review";
    type Error = BadGame;
    answered_by_search!(Review);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let (positions, moves) = (self.0.replay()?, self.0.moves);
        let unknown = Review { marks: vec![Mark::Unknown; moves.len()], finding: Finding::Unknown };
        Ok(coach.search(unknown, async move |desk, best| {
            review(desk, best, &positions, &moves).await;
        }))
    }
}

async fn review(desk: &Desk, best: &Best<Review>, positions: &[Position], moves: &[Move]) {
    let offer =
        |bounds: Bounds, finding| best.offer(Review { marks: bounds.marks(moves.len()), finding });
    let bounds = narrow(desk, positions, |bounds| offer(bounds, Finding::Unknown)).await;
    let Some(index) = bounds.winnable.checked_sub(1) else {
        return offer(bounds, Finding::NeverWinnable);
    };
    let Some(&played) = moves.get(index) else {
        let is_won = positions[index].is_won();
        return offer(bounds, if is_won { Finding::Won } else { Finding::StillWinnable });
    };
    let lost_at =
        |instead: Option<Hint>, blame| offer(bounds, Finding::LostAt { index, instead, blame });
    lost_at(None, Blame::Unclear);
    if let Some(instead) = hint::find(desk, &positions[index]).await {
        lost_at(Some(instead), Blame::Unclear);
        let blame = blame::judge(desk, &positions[..=index], played, instead.mv).await;
        lost_at(Some(instead), blame);
    }
}

/// A lost game stays lost, so bisection finds the turn. The last position goes first: it often
/// settles the matter, and its verdict is often known already.
async fn narrow(desk: &Desk, positions: &[Position], report: impl Fn(Bounds)) -> Bounds {
    let mut bounds = Bounds { winnable: 0, lost: positions.len() };
    let mut index = positions.len() - 1;
    while bounds.winnable < bounds.lost {
        match desk.verdict(&positions[index]).await {
            Verdict::Winnable => bounds.winnable = index + 1,
            _ => bounds.lost = index,
        }
        report(bounds);
        index = bounds.winnable.midpoint(bounds.lost);
    }
    bounds
}

impl Bounds {
    fn last_winnable(self) -> LastWinnable {
        match (self.winnable.checked_sub(1), self.winnable == self.lost) {
            (Some(moves), true) => LastWinnable::After(moves),
            (Some(moves), false) => LastWinnable::AfterAtLeast(moves),
            (None, true) => LastWinnable::Never,
            (None, false) => LastWinnable::Unknown,
        }
    }

    fn marks(self, moves: usize) -> Vec<Mark> {
        let mark = |after: usize| match after {
            _ if after < self.winnable => Mark::Alive,
            _ if after > self.lost => Mark::Lost,
            _ if self.winnable == self.lost => Mark::Losing,
            _ => Mark::Unknown,
        };
        (1..=moves).map(mark).collect()
    }
}
