//! The table that every game is played on: a bar, the board, a panel and a dock of buttons.
//!
//! | Module | Its part |
//! | --- | --- |
//! | `screen` | The traits that a game implements |
//! | `seat` | What its board is handed: the session, the coach's bubble, the finale and the sheets |
//! | `hints` | The hint that gives away more at each press |
//! | `opening`, `saving`, `new_game` | Games onto the table and off it |
//! | `page` and the rest | The table's own views |

mod bar;
mod dock;
mod hints;
mod menu;
mod new_game;
mod opening;
mod page;
mod result;
mod review;
mod saving;
mod screen;
mod seat;
mod share;
mod sheets;
mod state;
mod stats;
mod wording;

pub use bar::Figure;
pub use hints::{HintStep, Hinter, Hints};
pub use menu::MenuItem;
pub use page::page;
pub use parlour_client::session::Dealt;
pub use screen::{Board, Commentary, Dealer, Mark, MoveReview, Review, Screen, Verdict};
pub use seat::{Advice, Bubble, Finale, Seat, Session, Sheets, THINKING_DELAY_MS};
pub use share::deal_link;
pub use stats::GameStats;
pub use wording::refusal;

pub use crate::catalogue::GameInfo;
