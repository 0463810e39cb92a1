//! The coaches in a Web Worker: questions in, answers out.
//!
//! [`Coaches`] knows every game's questions, [`Desk`] shares the time between the open ones, and a
//! [`Scope`] is all that they need from the browser.

mod browser;
mod coaches;
mod desk;

pub use coaches::Coaches;
pub use desk::{Desk, Scope};
