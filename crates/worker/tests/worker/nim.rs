//! All the rules that a game needs. Take one to three matches; the computer then takes one, and
//! whoever takes the last wins.

use parlour_game::coach::{Coached, Files, Progress, Question, Questions};
use parlour_game::{Game, Outcome};
use parlour_protocol::games::{Games, Registry, Visitor};
use serde::{Deserialize, Serialize};

pub struct FiveGames;

impl Registry for FiveGames {
    fn each(visitor: &mut impl Visitor) {
        Games::each(visitor);
        visitor.visit::<Nim>();
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Nim;

#[derive(Clone, Debug, PartialEq)]
pub struct Heap {
    pub left: u32,
    turns: u32,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("there are not that many matches")]
pub struct TooFew;

impl Game for Nim {
    const KIND: &'static str = "nim";
    const RULES: u32 = 1;
    const UNDOABLE: bool = true;
    const DAILY_BANK: &'static str = "7\n";

    type Deal = u32;
    type Move = u32;
    type Position = Heap;
    type Variant = ();
    type Error = TooFew;

    fn start(&left: &u32) -> Result<Heap, TooFew> {
        (left > 0).then_some(Heap { left, turns: 0, outcome: None }).ok_or(TooFew)
    }

    fn play(heap: &Heap, &taken: &u32) -> Result<Heap, TooFew> {
        let left =
            heap.left.checked_sub(taken).filter(|_| (1..=3).contains(&taken)).ok_or(TooFew)?;
        let outcome = [Outcome::Won, Outcome::Lost].get(left as usize).copied();
        Ok(Heap { left: left.saturating_sub(1), turns: heap.turns + 1, outcome })
    }

    fn outcome(heap: &Heap) -> Option<Outcome> {
        heap.outcome
    }

    fn effort(heap: &Heap) -> u32 {
        heap.turns
    }

    fn variant(_: &u32) {}

    fn daily(entry: &str) -> Result<u32, TooFew> {
        entry.parse().map_err(|_| TooFew)
    }
}

/// The fewest turns that empty a heap, counted one turn to a slice.
#[derive(Serialize, Deserialize)]
pub struct Turns(pub u32);

impl Coached for Nim {
    fn questions(list: &mut impl Questions) {
        list.add::<Turns>();
    }
}

impl Question for Turns {
    const NAME: &'static str = "nim/turns";

    type Coach = ();
    type Answer = u32;
    type Error = TooFew;
    type Search = Heap;

    fn files(&self) -> Vec<String> {
        vec!["nim/daily.txt".to_owned()]
    }

    fn begin(self, (): &mut (), _: &Files) -> Result<Heap, TooFew> {
        Nim::start(&self.0)
    }

    fn resume((): &mut (), heap: &mut Heap) -> Progress<u32> {
        (heap.left, heap.turns) = (heap.left.saturating_sub(4), heap.turns + 1);
        if heap.left == 0 { Progress::Done(heap.turns) } else { Progress::Thinking }
    }

    fn give_up((): &mut (), heap: Heap) -> u32 {
        heap.turns
    }
}
