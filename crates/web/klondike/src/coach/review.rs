//! The coach's findings, put into the frame that all reviews share.

use leptos::prelude::*;
use parlour_game::Play;
use parlour_klondike::coach::{self, Answer, Blame, Finding, Hint, KlondikeCoach, Question};
use parlour_klondike::{Klondike, Move, Position};
use parlour_web_shell::coach::ask;
use parlour_web_shell::old_table::{Mark, MoveReview, Review};

use super::{SEES_ALL, TIME_LIMIT_MS, game_so_far};
use crate::wording::brief;

const DEALT_FACE_DOWN: usize = 21;
/// Added to every bar, so that the colour of an early move can be seen.
const PLINTH: f64 = 8.0;

thread_local! {
    /// The position in which the game last reviewed was lost, and the move that was needed.
    static BETTER: ArcRwSignal<Option<(Position, Move)>> = ArcRwSignal::default();
}

/// The move to point at when a review shows this position. Tracked.
pub fn better_move(shown: &Position) -> Option<Move> {
    BETTER.with(Clone::clone).get().filter(|(position, _)| position == shown).map(|(_, mv)| mv)
}

pub async fn review(play: &Play<Klondike>) -> Result<Review, String> {
    let question = Question::Review(game_so_far(play));
    let Answer::Review(found) = ask::<KlondikeCoach>(&question, TIME_LIMIT_MS).answer().await?
    else {
        return Err("The coach has no review of this game.".to_owned());
    };
    let moves = found.marks.iter().zip(play.line());
    let mut review = Review {
        headline: found.summary,
        measure: "Cards turned and put up",
        footnote: SEES_ALL.to_owned(),
        moves: moves.map(|(&mark, step)| judge(mark, &step.after)).collect(),
        key_move: None,
    };
    if let Finding::LostAt { index, instead, blame } = found.finding {
        explain_loss(&mut review, index, play.position_after(index), instead, blame);
    }
    Ok(review)
}

fn judge(mark: coach::Mark, after: &Position) -> MoveReview {
    let (mark, note) = match mark {
        _ if after.is_won() => (Mark::Best, "Won."),
        coach::Mark::Alive => (Mark::Fine, "Still winnable."),
        coach::Mark::Losing => (Mark::Mistake, "This lost the game."),
        coach::Mark::Lost => (Mark::Moot, "The game could not be won by now."),
        coach::Mark::Unknown => {
            (Mark::Unknown, "The coach could not settle this position in time.")
        }
    };
    let progress = DEALT_FACE_DOWN - after.cards_face_down() + after.cards_on_foundations();
    MoveReview {
        mark,
        height: progress as f64 + PLINTH,
        note: note.to_owned(),
        ..MoveReview::default()
    }
}

/// `index` counts the moves before the losing one, which was made in `position`.
fn explain_loss(
    review: &mut Review,
    index: usize,
    position: &Position,
    instead: Option<Hint>,
    blame: Blame,
) {
    let (label, cause) = match blame {
        Blame::Slip => (": a slip", " The cards you had seen spoke against it."),
        Blame::BadLuck => (": bad luck", " Only the cards you had not seen made it wrong."),
        Blame::Unclear => ("", ""),
    };
    review.headline = format!("Move {} lost the game{label}", index + 1);
    review.key_move = Some(index);
    let Some(Hint { mv, reason }) = instead else { return };
    let better = brief(position, mv);
    if let Some(losing) = review.moves.get_mut(index) {
        losing.note = format!("“{better}” would have kept it alive: step back to see.{cause}");
    }
    if let Some(before) = index.checked_sub(1).and_then(|index| review.moves.get_mut(index)) {
        before.note = format!("The last winnable position. Next: “{better}”. {reason}");
    }
    BETTER.with(|better| better.set(Some((position.clone(), mv))));
}
