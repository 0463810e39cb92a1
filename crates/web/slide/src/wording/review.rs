//! The coach's distances and detours, put in the table's frame.

use parlour_game::Play;
use parlour_slide::Slide;
use parlour_slide::coach::{self, Detour, Point};
use parlour_web_shell::table::{Mark, MoveReview, Review};

use super::spoken;
use crate::text;

/// A detour that wastes this many moves is a mistake rather than a slip.
const COSTLY: u32 = 8;

pub fn framed(play: &Play<Slide>, coach::Review { points, detours }: &coach::Review) -> Review {
    let mut moves: Vec<MoveReview> =
        points.windows(2).map(|pair| plain(pair[0], pair[1])).collect();
    for detour in detours {
        let Some((first, rest)) = moves[detour.from..detour.to].split_first_mut() else { continue };
        first.mark = if detour.wasted >= COSTLY { Mark::Mistake } else { Mark::Slip };
        first.note = opening(play, detour, &first.note);
        for step in rest {
            (step.mark, step.note) = (Mark::Moot, text::detour_goes_on(&step.note));
        }
    }
    let costliest = detours.iter().rev().max_by_key(|detour| detour.wasted);
    let is_exact = points.iter().all(|point| point.exact);
    // A move goes by the counter's reading after it, which a push raises by several.
    let counter = |detour: &Detour| points[detour.from + 1].played;
    let headline = match (costliest, detours.len()) {
        (None, _) if is_exact => text::review_flawless(),
        (None, _) => text::review_no_detour(),
        (Some(only), 1) => text::review_one_detour(counter(only), cost(only)),
        (Some(worst), count) => text::review_detours(count, counter(worst), cost(worst)),
    };
    Review {
        headline,
        measure: text::review_measure(),
        footnote: if is_exact { text::review_all_proven() } else { text::review_estimated() },
        moves,
        key_move: costliest.map(|detour| detour.from),
    }
}

fn plain(before: Point, after: Point) -> MoveReview {
    let is_straight = before.played + before.distance == after.played + after.distance;
    let note = match after.exact {
        true => text::distance_proven(after.distance),
        false => text::distance_estimated(after.distance),
    };
    let mark = if is_straight && before.exact { Mark::Best } else { Mark::Fine };
    MoveReview { mark, height: after.distance.into(), note, ..MoveReview::default() }
}

fn cost(detour: &Detour) -> String {
    if detour.proven {
        text::cost_proven(detour.wasted)
    } else {
        text::cost_estimated(detour.wasted)
    }
}

fn opening(play: &Play<Slide>, detour: &Detour, distance: &str) -> String {
    let board = play.position_after(detour.from).board();
    match detour.better {
        Some(mv) => text::detour_begins_instead(cost(detour), spoken::push(board, mv), distance),
        None => text::detour_begins(cost(detour), distance),
    }
}
