//! Puts the coach's distances and detours into a chart and words.

use parlour_game::Play;
use parlour_slide::Slide;
use parlour_slide::coach::{self, Answer, Detour, Point, Question};
use parlour_web_shell::old_table::{Mark, MoveReview, Review};

use super::ask;
use crate::wording;

const TIME_LIMIT_MS: u32 = 15_000;
/// A detour that wastes this many moves is a mistake rather than a slip.
const COSTLY: u32 = 8;

pub async fn run(play: Play<Slide>, show: impl Fn(Review)) -> Result<(), String> {
    let question = Question::Review { start: play.deal().board, moves: play.moves() };
    let mut inquiry = ask(question, TIME_LIMIT_MS);
    while let Some(Answer::Review(found)) = inquiry.next().await.transpose()? {
        show(present(&play, &found));
    }
    Ok(())
}

fn present(play: &Play<Slide>, coach::Review { points, detours }: &coach::Review) -> Review {
    let mut moves: Vec<MoveReview> =
        points.windows(2).map(|pair| plain(pair[0], pair[1])).collect();
    for detour in detours {
        let Some((first, rest)) = moves[detour.from..detour.to].split_first_mut() else { continue };
        first.mark = if detour.wasted >= COSTLY { Mark::Mistake } else { Mark::Slip };
        first.note = format!("{} {}", opening(play, detour), first.note);
        for step in rest {
            (step.mark, step.note) = (Mark::Moot, format!("Still on the detour. {}", step.note));
        }
    }
    let worst = detours.iter().rev().max_by_key(|detour| detour.wasted);
    let is_exact = points.iter().all(|point| point.exact);
    let footnote = match is_exact {
        true => "Every distance is proven shortest.",
        false => "“About” marks the best distance known, which is not proven shortest.",
    };
    Review {
        headline: headline(worst, detours.len(), is_exact),
        measure: "Moves from home",
        footnote: footnote.to_owned(),
        moves,
        key_move: worst.map(|detour| detour.from),
    }
}

fn plain(before: Point, after: Point) -> MoveReview {
    let is_straight = before.played + before.distance == after.played + after.distance;
    let note = match (after.distance, after.exact) {
        (0, _) => "Home.".to_owned(),
        (distance, true) => format!("{} from home.", wording::moves(distance)),
        (distance, false) => format!("About {} from home.", wording::moves(distance)),
    };
    let mark = if is_straight && before.exact { Mark::Best } else { Mark::Fine };
    MoveReview { mark, height: after.distance.into(), note, ..MoveReview::default() }
}

fn cost(detour: &Detour) -> String {
    format!("{}{}", if detour.proven { "" } else { "about " }, wording::moves(detour.wasted))
}

fn opening(play: &Play<Slide>, detour: &Detour) -> String {
    let board = play.position_after(detour.from).board();
    let better = detour.better.map(|mv| format!(" Better: {}.", wording::push(board, mv)));
    format!("This detour cost {}.{}", cost(detour), better.unwrap_or_default())
}

fn headline(worst: Option<&Detour>, count: usize, is_exact: bool) -> String {
    match (worst, count) {
        (None, _) if is_exact => "Not a move was wasted".to_owned(),
        (None, _) => "No detour found".to_owned(),
        (Some(only), 1) => format!("One detour, at move {}, cost {}", only.from + 1, cost(only)),
        (Some(worst), _) => {
            format!(
                "{count} detours. The longest, at move {}, cost {}",
                worst.from + 1,
                cost(worst)
            )
        }
    }
}
