//! Finds the strategy with the least total of guesses, and proves that none is better.
//!
//! A guess splits the possible answers into classes, one for each pattern of marks. The cost of
//! a set of answers is one guess for each of them plus the cost of each class, for the best
//! guess. The search is branch and bound over that recursion:
//!
//! | File | Job |
//! | --- | --- |
//! | `lexicon`, `demands`, `situation` | Words as small integers, hard mode, and what is left to solve |
//! | `cost` | What is minimised, and what counting alone proves of it |
//! | `pool`, `setup` | Drops the guesses that another guess makes needless |
//! | `table`, `kernels`, `simd` | Every pattern, and how each guess splits a set, 64 guesses at a time |
//! | `bounds`, `partition`, `cache` | Ever dearer lower bounds on a set, and their memory |
//! | `search`, `effort` | Tries each guess that could beat a budget; it can pause and resume |
//! | `problem`, `strategy` | A whole strategy for an opener, on all cores |
//! | `resumable`, `ranking` | For the coach: one situation in slices, and good guesses with no search |

mod bounds;
mod cache;
mod cost;
mod demands;
mod effort;
mod kernels;
mod lexicon;
mod partition;
mod pool;
#[cfg(not(target_arch = "wasm32"))]
mod problem;
mod ranking;
mod resumable;
mod search;
mod setup;
mod simd;
mod situation;
#[cfg(not(target_arch = "wasm32"))]
mod strategy;
mod table;

pub(crate) use self::{
    cost::Cost,
    demands::Demands,
    effort::{Breadth, Fuel, Paused},
    lexicon::{Lexicon, Spelling, TooManyLetters},
    ranking::{best_splitters, spread},
    resumable::{Found, Resumable},
    situation::Situation,
};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    problem::{Problem, ProblemError},
    strategy::Strategy,
};
