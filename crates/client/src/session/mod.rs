//! A game at the table, without the table: which game an address opens, play against the clock,
//! how far a hint has gone, and what giving up would cost.

mod clock;
mod hints;
mod live;
mod opening;
mod stakes;

pub use hints::{HintLadder, Press};
pub use live::{Change, LiveGame, Now};
pub use opening::{Dealt, OpenError, Opened, Opener};
pub use stakes::{Stake, displaced, is_counted, waiting};
