//! What a board is handed: one handle for each thing that it may need from the table.

mod bubble;
mod finale;
mod session;
mod sheets;

use parlour_game::Game;

pub use self::bubble::{Advice, Bubble, THINKING_DELAY_MS};
pub use self::finale::Finale;
pub use self::session::Session;
pub(super) use self::session::now;
pub(super) use self::sheets::Sheet;
pub use self::sheets::Sheets;

pub struct Seat<G: Game> {
    pub session: Session<G>,
    pub bubble: Bubble,
    pub finale: Finale,
    pub sheets: Sheets,
}

impl<G: Game> Seat<G> {
    pub fn new(session: Session<G>) -> Self {
        let (bubble, finale) = (Bubble::following(session), Finale::following(session));
        Self { session, bubble, finale, sheets: Sheets::default() }
    }
}

impl<G: Game> Clone for Seat<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Seat<G> {}
