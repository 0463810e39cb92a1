//! The coach's findings, put into the frame that all reviews share.

use parlour_game::{Action, Ending, Event, Play};
use parlour_klondike::coach::{self, BLAME_SAMPLES, Blame, Finding, Hint};
use parlour_klondike::{Klondike, Position};
use parlour_web_shell::table::{Mark, MoveReview, Review};

use super::advice::reason;
use super::moves::brief;
use crate::text;

const DEALT_FACE_DOWN: usize = 21;
/// Added to every bar, so that the colour of an early move can be seen.
const PLINTH: f64 = 8.0;

pub fn review(play: &Play<Klondike>, found: &coach::Review) -> Review {
    let moves = found.marks.iter().zip(play.line());
    let mut review = Review {
        headline: headline(play, found.finding),
        measure: text::review_measure(),
        footnote: text::sees_all(),
        moves: moves.map(|(&mark, step)| judge(mark, &step.after)).collect(),
        key_move: None,
    };
    if let Finding::LostAt { index, instead, blame } = found.finding {
        review.key_move = Some(index);
        if let Some(hint) = instead {
            show_better_move(&mut review.moves, index, play.position_after(index), hint);
        }
        if let Some((mark, cause)) = cause(blame) {
            review.moves[index].mark = mark;
            review.moves[index].note += &format!(" {cause}");
            review.footnote += &format!(" {}", text::blame_is_estimated(BLAME_SAMPLES));
        }
    }
    review
}

fn headline(play: &Play<Klondike>, finding: Finding) -> String {
    let is_undo = |Event(_, action): &Event<_>| matches!(action, Action::Undo | Action::Restart);
    match finding {
        Finding::Won if play.ending() == Some(Ending::Shown) => text::review_shown(),
        Finding::Won if play.record().log.iter().any(is_undo) => text::review_won_after_undo(),
        Finding::Won => text::review_won(),
        Finding::StillWinnable => text::review_still_winnable(),
        Finding::NeverWinnable => text::never_winnable(),
        Finding::Unknown => text::review_unknown(),
        Finding::LostAt { index, blame, .. } => match blame {
            Blame::Mistake => text::review_lost_by_mistake(index + 1),
            Blame::BadLuck => text::review_lost_by_bad_luck(index + 1),
            Blame::Unclear => text::review_lost(index + 1),
        },
    }
}

/// The chart's mark for the cause that the headline names, and what it means.
fn cause(blame: Blame) -> Option<(Mark, String)> {
    match blame {
        Blame::Mistake => Some((Mark::Mistake, text::note_mistake())),
        Blame::BadLuck => Some((Mark::BadLuck, text::note_bad_luck())),
        Blame::Unclear => None,
    }
}

fn judge(mark: coach::Mark, after: &Position) -> MoveReview {
    let (mark, note) = match mark {
        _ if after.is_won() => (Mark::Fine, text::note_last_card()),
        coach::Mark::Alive => (Mark::Fine, text::note_alive()),
        coach::Mark::Losing => (Mark::Losing, text::note_losing()),
        coach::Mark::Lost => (Mark::Moot, text::note_lost()),
        coach::Mark::Unknown => (Mark::Unknown, text::note_unknown()),
    };
    let progress = DEALT_FACE_DOWN - after.cards_face_down() + after.cards_on_foundations();
    MoveReview { mark, height: progress as f64 + PLINTH, note, ..MoveReview::default() }
}

/// `index` counts the moves before the losing one, which was made in `position`.
fn show_better_move(moves: &mut [MoveReview], index: usize, position: &Position, hint: Hint) {
    let better = brief(position, hint.mv);
    moves[index].note = text::note_better(&better);
    if let Some(before) = index.checked_sub(1) {
        moves[before].note =
            format!("{} {}", text::note_last_winnable(better), reason(hint.reason));
    }
}
