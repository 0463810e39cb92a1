//! Finding the move that lost a game.

use super::desk::Desk;
use super::{Answer, Blame, Finding, Hint, Mark, Review, blame, hint};
use crate::{Move, Position, Verdict};

/// What is known of a game's positions: those before `winnable` can be won, and those from `lost`
/// on cannot.
#[derive(Clone, Copy)]
struct Bounds {
    winnable: usize,
    lost: usize,
}

pub async fn last_winnable(desk: &Desk, positions: &[Position]) {
    let report = |Bounds { winnable, lost }| {
        desk.offer(Answer::LastWinnable {
            moves: winnable.checked_sub(1),
            proven: winnable == lost,
        });
    };
    narrow(desk, positions, report).await;
}

pub async fn answer(desk: &Desk, positions: &[Position], moves: &[Move]) {
    let offer = |bounds: Bounds, finding: Finding| {
        let summary = summary(&finding, positions, moves);
        desk.offer(Answer::Review(Review { marks: bounds.marks(moves.len()), finding, summary }));
    };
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
        lost_at(Some(instead.clone()), Blame::Unclear);
        let blame = blame::judge(desk, &positions[..=index], played, instead.mv).await;
        lost_at(Some(instead), blame);
    }
}

pub fn unknown(moves: usize) -> Review {
    let finding = Finding::Unknown;
    Review { marks: vec![Mark::Unknown; moves], summary: summary(&finding, &[], &[]), finding }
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
    fn marks(self, moves: usize) -> Vec<Mark> {
        let mark = |after: usize| match after {
            _ if after < self.winnable => Mark::Alive,
            _ if after < self.lost => Mark::Unknown,
            _ if after == self.winnable => Mark::Losing,
            _ => Mark::Lost,
        };
        (1..=moves).map(mark).collect()
    }
}

fn summary(finding: &Finding, positions: &[Position], moves: &[Move]) -> String {
    let (index, instead, blame) = match finding {
        Finding::Won => return "Every move kept the game alive.".to_owned(),
        Finding::StillWinnable => {
            return "This game could still be won where it stopped.".to_owned();
        }
        Finding::NeverWinnable => {
            return "This deal could never be won, however it was played.".to_owned();
        }
        Finding::Unknown => return "The coach could not settle this game in time.".to_owned(),
        Finding::LostAt { index, instead, blame } => (*index, instead, blame),
    };
    let describe = |mv| positions[index].describe(mv);
    let mut summary = format!("Move {} lost the game: “{}”.", index + 1, describe(moves[index]));
    if let Some(instead) = instead {
        summary += &format!(" “{}” would have kept it alive.", describe(instead.mv));
    }
    summary
        + match blame {
            Blame::Slip => " It was a slip: the cards you had seen spoke against it.",
            Blame::BadLuck => " It was bad luck: only the cards you had not seen made it wrong.",
            Blame::Unclear => "",
        }
}
