use parlour_game::coach::{Files, Question};
use serde::{Deserialize, Serialize};

use super::game_so_far::{BadGame, GameSoFar};
use super::search::{KlondikeCoach, Search, answered_by_search};
use crate::Verdict;

/// Can the game still be won?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskVerdict(pub GameSoFar);

/// A verdict, and the way on if there is one. The first two are always proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outlook<Way> {
    Winnable(Way),
    Unwinnable,
    /// Time ran out.
    Unknown,
}

impl Question for AskVerdict {
    const NAME: &'static str = "klondike/verdict";
    type Error = BadGame;
    answered_by_search!(Verdict);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let positions = self.0.replay()?;
        Ok(coach.search(Verdict::Unknown, async move |desk, best| {
            best.offer(desk.verdict_of_last(&positions).await);
        }))
    }
}

impl<Way> Outlook<Way> {
    pub(super) fn new(verdict: Verdict, way: Option<Way>) -> Self {
        match (verdict, way) {
            (Verdict::Winnable, Some(way)) => Self::Winnable(way),
            (Verdict::Unwinnable, _) => Self::Unwinnable,
            _ => Self::Unknown,
        }
    }
}
