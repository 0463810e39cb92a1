//! What the coach offers once a game is lost.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_klondike::coach::{Answer, Question};
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::format::count;
use parlour_web_shell::old_table::Advice;
use parlour_web_shell::old_table::catalogue::KLONDIKE;

use super::{Adviser, Topic};

/// The check can take a few frames, so it waits until the cards have landed.
const SETTLED_MS: u32 = 400;
const GO_BACK: &str = "Go back to the last winnable position";

impl Adviser {
    pub(super) fn say_lost(self) {
        match self.board.position().moves() {
            0 => self.say_never_winnable(),
            _ => {
                let advice = self.disclosing("This game can no longer be won.");
                self.say(advice.button(GO_BACK, self.button(Self::go_back)));
            }
        }
    }

    /// Tells the player, unasked, when nothing helps any more. That follows from the cards that
    /// can be seen or drawn, so it is not help.
    pub(super) fn watch_for_stuck(self) {
        let (check, was_told) = (Task::new(), StoredValue::new(false));
        Effect::new(move || {
            let (position, is_live) = (self.session.position().get(), self.session.is_live());
            check.run(async move {
                sleep(SETTLED_MS).await;
                self.board.hands_off().await;
                let is_stuck = is_live && position.is_stuck();
                match (is_stuck, self.topic.get_value()) {
                    (true, None) if !was_told.get_value() => self.say_stuck(),
                    (true, _) => return,
                    (false, Some(Topic::Stuck)) => self.hush(),
                    (false, _) => {}
                }
                was_told.set_value(is_stuck);
            });
        });
    }

    fn say_stuck(self) {
        let give_up = |adviser: Self| _ = adviser.session.act(Action::Abandon);
        let advice = Advice::new("No move helps any more, and the stock holds nothing to play.")
            .button(GO_BACK, self.button(Self::go_back))
            .button("Give up", self.button(give_up));
        self.say_on(Topic::Stuck, advice);
    }

    fn go_back(self) {
        self.consult(Question::LastWinnable, move |answer| match answer {
            Answer::LastWinnable { moves: Some(kept), proven } => self.undo_to(kept, proven),
            Answer::LastWinnable { moves: None, proven: true } => self.say_never_winnable(),
            _ => self.admit_doubt(),
        });
    }

    fn undo_to(self, kept: usize, is_last: bool) {
        self.log_help();
        let length = || self.session.with_untracked(|play| play.line().len());
        let before = length();
        while length() > kept && self.session.act(Action::Undo).is_ok() {}
        let undone = count(before - length(), KLONDIKE.effort);
        let doubt = if is_last { "" } else { " It may be winnable from later on too." };
        let advice =
            Advice::new(format!("Went back {undone}. The game can be won from here.{doubt}"));
        self.say(advice.button("Show the move", self.button(Self::hint)));
    }

    fn say_never_winnable(self) {
        self.say(self.disclosing("This deal could never be won, however it was played."));
    }
}
