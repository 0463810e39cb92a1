//! Grading deals, and finding one that can be won.

use parlour_game::Rng;
use parlour_game::coach::{Files, Question};
use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::game_so_far::BadGame;
use super::search::{KlondikeCoach, Search, answered_by_search};
use super::simple_player;
use crate::{Deal, Draw, Position, Scoring, Verdict};

/// How often the simple player tries a deal.
const GAMES: u32 = 20;
/// One of its games takes about as long as this many states of a search.
const GAME_WORK: u64 = 150;
/// A new deal that takes more states than this to prove is passed over, so that nobody waits.
const PROOF_BUDGET: u64 = 10_000;

/// How a simple player, who cannot see face-down cards, fares with a winnable deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// It wins at least half of its games.
    Easy,
    /// It wins at least one.
    Medium,
    /// It wins none.
    Hard,
}

/// How hard is this deal? Only one that is proven winnable has a grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskGrade(pub Deal);

/// A numbered deal that is proven winnable under these rules, or `None` if time runs out. The same
/// question gives the same deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskDeal {
    pub seed: u32,
    pub draw: Draw,
    pub scoring: Scoring,
    /// `None` is any.
    pub grade: Option<Grade>,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl Question for AskGrade {
    const NAME: &'static str = "klondike/grade";
    type Error = BadGame;
    answered_by_search!(Option<Grade>);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        let position = Position::new(&self.0);
        Ok(coach.search(None, async move |desk, best| {
            let grade = grade_if_winnable(desk, &position).await;
            if grade != Grade::Hard || desk.verdict(&position).await == Verdict::Winnable {
                best.offer(Some(grade));
            }
        }))
    }
}

impl Question for AskDeal {
    const NAME: &'static str = "klondike/deal";
    type Error = BadGame;
    answered_by_search!(Option<Deal>);

    fn begin(self, coach: &mut KlondikeCoach, _: &Files) -> Result<Self::Search, BadGame> {
        Ok(coach.search(None, async move |desk, best| best.offer(Some(self.find(desk).await))))
    }
}

impl AskDeal {
    async fn find(self, desk: &Desk) -> Deal {
        let mut rng = Rng::new(self.seed.into());
        loop {
            let deal = Deal::random(&mut rng, self.draw, self.scoring);
            let position = Position::new(&deal);
            // A win by the simple player is proof enough, and cheaper than a search that fails.
            let is_proven = matches!(self.grade, Some(Grade::Easy | Grade::Medium))
                || desk.solve(&position, PROOF_BUDGET).await.0 == Verdict::Winnable;
            if is_proven
                && (self.grade.is_none()
                    || self.grade == Some(grade_if_winnable(desk, &position).await))
            {
                return deal;
            }
        }
    }
}

/// The player's choices come from a fixed seed, so a deal always gets the same grade.
async fn grade_if_winnable(desk: &Desk, position: &Position) -> Grade {
    let mut rng = Rng::new(0);
    let mut wins = 0;
    for _ in 0..GAMES {
        wins += u32::from(simple_player::wins(position, &mut rng));
        desk.spend(GAME_WORK).await;
    }
    match wins {
        0 => Grade::Hard,
        _ if 2 * wins < GAMES => Grade::Medium,
        _ => Grade::Easy,
    }
}
