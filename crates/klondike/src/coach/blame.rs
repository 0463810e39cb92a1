//! Telling a mistake from bad luck.
//!
//! The cards that the player had not seen are dealt again many times, and both the move played and
//! the better one are solved each time. A move that throws away many of those games was a
//! mistake.

use parlour_game::Rng;
use serde::{Deserialize, Serialize};

use super::desk::Desk;
use crate::{Card, Draw, Move, Position, Verdict};

/// How often the unseen cards are dealt again.
pub const SAMPLES: usize = 48;
/// A sample that takes more states than this is left out.
const SAMPLE_BUDGET: u64 = 4000;
/// With fewer winnable samples than this, nothing can be said.
const FEWEST_WINS: usize = 8;

/// Why a move lost a game. Unlike a verdict, it is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blame {
    /// The cards that had been shown spoke against the move.
    Mistake,
    /// Only the cards still hidden made it wrong.
    BadLuck,
    Unclear,
}

/// `history` ends with the position in which `played` was chosen.
pub async fn judge(desk: &Desk, history: &[Position], played: Move, better: Move) -> Blame {
    let Some(position) = history.last() else { return Blame::Unclear };
    let unseen = unseen_cards(history);
    if unseen.len() < 2 || passes_a_safe_card(position, played, better) {
        return Blame::Mistake;
    }
    let mut rng = Rng::new(0);
    let (mut played_wins, mut better_wins) = (0, 0);
    for _ in 0..SAMPLES {
        let sample = redealt(position, &unseen, &mut rng);
        if let Some(played) = wins(desk, &sample, played).await
            && let Some(better) = wins(desk, &sample, better).await
        {
            played_wins += usize::from(played);
            better_wins += usize::from(better);
        }
    }
    let thrown_away = better_wins.saturating_sub(played_wins);
    match thrown_away {
        _ if better_wins.max(played_wins) < FEWEST_WINS => Blame::Unclear,
        _ if 3 * thrown_away >= better_wins.max(1) => Blame::Mistake,
        _ if 6 * thrown_away <= better_wins => Blame::BadLuck,
        _ => Blame::Unclear,
    }
}

async fn wins(desk: &Desk, position: &Position, mv: Move) -> Option<bool> {
    let (verdict, _) = desk.solve(&position.play(mv).ok()?, SAMPLE_BUDGET).await;
    (verdict != Verdict::Unknown).then_some(verdict == Verdict::Winnable)
}

/// A card that no column can need should go up, whatever lies hidden.
fn passes_a_safe_card(position: &Position, played: Move, better: Move) -> bool {
    let Move::ToFoundation(card) = better else { return false };
    (played, position.draw()) == (Move::Draw, Draw::One)
        && position.waste().last() == Some(&card)
        && position.is_safe_to_put_up(card)
}

/// The cards that have not been face up at any time.
fn unseen_cards(history: &[Position]) -> Vec<Card> {
    let is_unseen = |&card: &Card| history.iter().all(|position| !position.is_face_up(card));
    Card::all().into_iter().filter(is_unseen).collect()
}

fn redealt(position: &Position, unseen: &[Card], rng: &mut Rng) -> Position {
    let mut shuffled = unseen.to_vec();
    rng.shuffle(&mut shuffled);
    let mut sample = position.clone();
    let layout = &mut sample.layout;
    let in_columns = layout.columns.iter_mut().flat_map(|cascade| &mut cascade.cards);
    let places = in_columns.chain(layout.talon.cards_mut()).filter(|card| unseen.contains(card));
    places.zip(shuffled).for_each(|(place, card)| *place = card);
    sample
}
