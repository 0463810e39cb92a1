//! Climb in steps of one to three. Landing on the goal wins, and passing it loses.

use parlour_game::{Action, Game, Id, Moment, Origin, Outcome, Play, Start};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Climb;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub left: i64,
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("no such step")]
pub struct Illegal;

impl Game for Climb {
    const KIND: &'static str = "climb";
    const RULES: u32 = 1;
    const UNDOABLE: bool = true;
    const DAILY_BANK: &'static str = "";

    type Deal = u32;
    type Move = u8;
    type Position = Position;
    type Variant = u32;
    type Error = Illegal;

    fn start(&goal: &u32) -> Result<Position, Illegal> {
        (goal > 0).then_some(Position { left: goal.into(), steps: 0 }).ok_or(Illegal)
    }

    fn play(from: &Position, &step: &u8) -> Result<Position, Illegal> {
        let to = Position { left: from.left - i64::from(step), steps: from.steps + 1 };
        (1..=3).contains(&step).then_some(to).ok_or(Illegal)
    }

    fn outcome(position: &Position) -> Option<Outcome> {
        (position.left <= 0).then_some(if position.left == 0 {
            Outcome::Won
        } else {
            Outcome::Lost
        })
    }

    fn effort(position: &Position) -> u32 {
        position.steps
    }

    fn variant(&goal: &u32) -> u32 {
        goal
    }

    fn daily(entry: &str) -> Result<u32, Illegal> {
        entry.parse().map_err(|_| Illegal)
    }
}

/// A game after those of the actions that are allowed, taken a second apart.
pub fn played(goal: u32, actions: &[Action<u8>]) -> Play<Climb> {
    let mut play = Play::new(Id([7; 16]), Start::new(0, 60), Origin::Fresh, goal).unwrap();
    for action in actions {
        let clock_ms = play.record().clock_ms + 1000;
        _ = play.act(action.clone(), Moment { unix_ms: clock_ms as i64, clock_ms });
    }
    play
}

pub fn actions() -> impl Strategy<Value = Vec<Action<u8>>> {
    let action = prop_oneof![
        12 => (0..5_u8).prop_map(Action::Move),
        4 => (1..4_u8).prop_map(Action::Auto),
        6 => Just(Action::Undo),
        4 => Just(Action::Redo),
        1 => Just(Action::Restart),
        1 => Just(Action::Hint),
    ];
    prop::collection::vec(action, 0..40)
}
