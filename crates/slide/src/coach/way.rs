//! The way home from the middle of a game, which is what a hint begins and "Show me" plays.

use parlour_game::coach::{Files, Progress, Question};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Refusal, Replay};
use super::memory::Memory;
use super::par::AskPar;
use super::solving::{SlideCoach, Solving};
use crate::{Deal, Par, Position, Solution};

const PATIENCE: u64 = 300;

/// A player who follows the answer's first move gets a shorter answer next time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AskWay(pub Attempt);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// At least one move.
    pub solution: Solution,
    /// Par as it now stands: never more than the moves made and those of `solution` together.
    pub par: Par,
    /// Present if the solution does not fit in the move limit.
    pub shortfall: Option<Shortfall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortfall {
    /// The moves that the limit leaves.
    pub left: u32,
    /// The counter at the latest earlier position from which the coach can win within the limit.
    pub undo_to: Option<u32>,
}

pub struct Wayfinding {
    deal: Deal,
    replay: Replay,
    /// The search that set par, run again for a deal that kept only the length.
    recovering_par: Option<Solving>,
    solving: Option<Solving>,
}

impl Question for AskWay {
    const NAME: &'static str = "slide/way";

    type Coach = SlideCoach;
    type Answer = Way;
    type Error = Refusal;
    type Search = Wayfinding;

    fn begin(self, coach: &mut SlideCoach, _: &Files) -> Result<Wayfinding, Refusal> {
        let (replay, deal) = (self.0.replay()?, self.0.deal);
        if replay.now().board().is_solved() {
            return Err(Refusal::AlreadySolved);
        }
        coach.memory.learn_par(&deal);
        let is_proven_here =
            deal.par.as_ref().is_some_and(|par| par.proven) && replay.slides.is_empty();
        let must_match_par = deal.limit.is_some() || is_proven_here;
        let recovering_par = must_match_par.then(|| AskPar(deal.board).search());
        Ok(Wayfinding { deal, replay, recovering_par, solving: None })
    }

    fn resume(coach: &mut SlideCoach, finding: &mut Wayfinding) -> Progress<Way> {
        if finding.is_par_unmatched(&coach.memory)
            && let Some(recovering) = &mut finding.recovering_par
        {
            if let Progress::Done(_) = recovering.resume(coach) {
                finding.recovering_par = None;
            }
            return Progress::Thinking;
        }
        let progress = finding.solving(&mut coach.memory).resume(coach);
        progress.map(|solution| finding.way(solution, &coach.memory))
    }

    fn give_up(coach: &mut SlideCoach, mut finding: Wayfinding) -> Way {
        let solution = finding.solving(&mut coach.memory).best(&mut coach.memory);
        finding.way(solution, &coach.memory)
    }
}

impl Wayfinding {
    fn is_par_unmatched(&self, memory: &Memory) -> bool {
        let known = memory.length(&self.deal.board).map_or(u32::MAX, |length| length.moves);
        self.deal.par.as_ref().is_some_and(|par| par.moves < known)
    }

    fn solving(&mut self, memory: &mut Memory) -> &mut Solving {
        let now = self.replay.now();
        self.solving.get_or_insert_with(|| {
            memory.learn_retreat(&self.replay);
            let shortest = self.deal.par.as_ref().filter(|par| par.proven);
            let at_least = shortest.map_or(0, |par| par.moves.saturating_sub(now.moves()));
            Solving::improving(*now.board(), at_least, PATIENCE, memory)
        })
    }

    fn way(&self, solution: Solution, memory: &Memory) -> Way {
        let too_few = self.replay.now().moves_left().filter(|&left| left < solution.length().moves);
        let shortfall = too_few.map(|left| Shortfall { left, undo_to: self.undo_to(memory) });
        Way { par: self.par(&solution, memory), solution, shortfall }
    }

    fn undo_to(&self, memory: &Memory) -> Option<u32> {
        let is_winnable = |position: &&Position| {
            let needed = memory.length(position.board());
            needed.is_some_and(|needed| Some(needed.moves) <= position.moves_left())
        };
        self.replay.positions.iter().rev().skip(1).find(is_winnable).map(Position::moves)
    }

    fn par(&self, rest: &Solution, memory: &Memory) -> Par {
        let made = &self.replay.slides;
        let whole = Solution {
            moves: [&made[..], &rest.moves].concat(),
            proven: rest.proven && made.is_empty(),
        };
        let known = [memory.recall(&self.deal.board).map(Par::from), self.deal.par.clone()];
        let better = |best: Par, other: Par| if best.improves_on(&other) { best } else { other };
        known.into_iter().flatten().fold(whole.into(), better)
    }
}
