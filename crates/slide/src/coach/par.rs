use parlour_game::coach::{Files, Progress, Question};
use serde::{Deserialize, Serialize};

use super::attempt::Refusal;
use super::solving::{SlideCoach, Solving};
use crate::{Board, Par};

const PATIENCE: u64 = 1200;

/// Par for a new board, with its solution. Each answer is at least as short as the last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AskPar(pub Board);

impl AskPar {
    pub(super) fn search(self) -> Solving {
        Solving::afresh(self.0, PATIENCE)
    }
}

impl Question for AskPar {
    const NAME: &'static str = "slide/par";

    type Coach = SlideCoach;
    type Answer = Par;
    type Error = Refusal;
    type Search = Solving;

    fn begin(self, _: &mut SlideCoach, _: &Files) -> Result<Solving, Refusal> {
        if self.0.is_solved() { Err(Refusal::AlreadySolved) } else { Ok(self.search()) }
    }

    fn resume(coach: &mut SlideCoach, solving: &mut Solving) -> Progress<Par> {
        solving.resume(coach).map(Par::from)
    }

    fn give_up(coach: &mut SlideCoach, solving: Solving) -> Par {
        solving.best(&mut coach.memory).into()
    }
}
