//! Moves made for the player, one after another so that the eye can follow.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_klondike::{Move, Position};
use parlour_web_shell::browser::{Cue, cue, focus_board, sleep};
use parlour_web_shell::widgets::{Icon, announce};

use super::Board;
use crate::preferences::AUTO_PLAY;

const AUTO_PLAY_MS: u32 = 190;
const FINISH_MS: u32 = 65;

impl Board {
    /// Takes the actions that `next` gives, until it has none or anything else changes the game.
    pub fn steer(
        self,
        pause_ms: u32,
        mut next: impl FnMut(&Position) -> Option<Action<Move>> + 'static,
    ) {
        let mut expected = self.position();
        let mut due = next(&expected);
        self.is_on_autopilot.set(due.is_some());
        self.autopilot.run(async move {
            while let Some(action) = due {
                sleep(pause_ms).await;
                self.hands_off().await;
                if self.position() != expected || !self.take(action, pause_ms > FINISH_MS) {
                    break;
                }
                expected = self.position();
                due = next(&expected);
            }
            self.is_on_autopilot.set(false);
        });
    }

    pub fn stop_steering(self) {
        self.autopilot.cancel();
        self.is_on_autopilot.set(false);
    }

    /// Tracked.
    pub fn is_steered(self) -> bool {
        self.is_on_autopilot.get()
    }

    pub(super) fn auto_play(self) {
        if AUTO_PLAY.get_untracked() {
            self.steer(AUTO_PLAY_MS, |position| position.auto_play().map(Action::Auto));
        } else {
            self.stop_steering();
        }
    }

    /// The first move is the player's, so one undo takes back the whole finish and no more.
    pub(super) fn finish(self) {
        let mut line = self.position().auto_finish().unwrap_or_default().into_iter();
        if line.next().is_some_and(|first| self.session.play(first).is_ok()) {
            announce("Finishing the game.");
            focus_board();
            self.steer(FINISH_MS, move |_| line.next().map(Action::Auto));
        }
    }

    fn take(self, action: Action<Move>, is_spoken: bool) -> bool {
        if let (Action::Move(mv) | Action::Auto(mv), true) = (&action, is_spoken) {
            announce(self.position().announce(*mv));
        }
        cue(Cue::Move);
        self.session.act(action).is_ok()
    }
}

/// The offer to finish, while it stands.
pub fn finish_button(board: Board) -> AnyView {
    let session = board.session;
    let can_finish = Memo::new(move |_| {
        session.is_live()
            && !board.is_steered()
            && session.position().read().auto_finish().is_some()
    });
    Effect::new(move |was_told: Option<bool>| {
        let is_news = was_told != Some(true) && can_finish.get();
        if is_news {
            announce("The game can finish itself now: press A, or the Finish button.");
        }
        is_news || was_told == Some(true)
    });
    view! {
        <button class="button finish" hidden=move || !can_finish.get() on:click=move |_| board.finish()>
            <Icon name="fast-forward" />"Finish"
        </button>
    }
    .into_any()
}
