//! Grading deals, and finding one that can be won.

use parlour_game::Rng;

use super::desk::Desk;
use super::{Answer, Grade, Rating, simple_player};
use crate::{Deal, Draw, Position, Scoring, Verdict};

/// How often the simple player tries a deal.
const GAMES: u32 = 20;
/// One of its games takes about as long as this many states of a search.
const GAME_WORK: u64 = 150;
/// A new deal that takes more states than this to prove is passed over, so that nobody waits.
const PROOF_BUDGET: u64 = 10_000;
/// New deals have numbers short enough to read out.
const HIGHEST_NUMBER: usize = 99_999_999;

pub async fn answer(desk: &Desk, deal: &Deal) {
    let position = Position::new(deal);
    let rating = rate(desk, &position).await;
    let verdict = if rating.wins > 0 { Verdict::Winnable } else { desk.verdict(&position).await };
    desk.offer(Answer::Grade { verdict, rating: (verdict == Verdict::Winnable).then_some(rating) });
}

pub async fn new_deal(
    desk: &Desk,
    seed: u32,
    (draw, scoring): (Draw, Scoring),
    wanted: Option<Grade>,
) {
    for deal in candidates(seed, draw, scoring) {
        let position = Position::new(&deal);
        // A win by the simple player is proof enough, and cheaper than a search that fails.
        let needs_search = matches!(wanted, None | Some(Grade::Hard));
        if needs_search && desk.solve(&position, PROOF_BUDGET).await.0 != Verdict::Winnable {
            continue;
        }
        let rating = rate(desk, &position).await;
        if needs_search || rating.wins > 0 {
            desk.offer(Answer::NewDeal { deal, rating: Some(rating) });
            if wanted.is_none_or(|grade| grade == rating.grade) {
                return;
            }
        }
    }
}

pub fn unproven_deal(seed: u32, draw: Draw, scoring: Scoring) -> Answer {
    let deal = candidate(&mut Rng::new(seed.into()), draw, scoring);
    Answer::NewDeal { deal, rating: None }
}

fn candidates(seed: u32, draw: Draw, scoring: Scoring) -> impl Iterator<Item = Deal> {
    let mut rng = Rng::new(seed.into());
    std::iter::repeat_with(move || candidate(&mut rng, draw, scoring))
}

fn candidate(rng: &mut Rng, draw: Draw, scoring: Scoring) -> Deal {
    Deal::numbered(1 + rng.below(HIGHEST_NUMBER) as u32, draw, scoring)
}

/// The player's choices come from a fixed seed, so a deal always gets the same rating.
async fn rate(desk: &Desk, position: &Position) -> Rating {
    let mut rng = Rng::new(0);
    let mut wins = 0;
    for _ in 0..GAMES {
        wins += u32::from(simple_player::wins(position, &mut rng));
        desk.spend(GAME_WORK).await;
    }
    let grade = match wins {
        0 => Grade::Hard,
        _ if 2 * wins < GAMES => Grade::Medium,
        _ => Grade::Easy,
    };
    Rating { grade, wins, games: GAMES }
}
