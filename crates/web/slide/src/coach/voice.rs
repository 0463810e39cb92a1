//! What the coach is doing, and its words in the bubble.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_slide::coach::{AskWay, Shortfall};
use parlour_slide::{Board, Length};
use parlour_web_shell::Task;
use parlour_web_shell::coach::Inquiry;
use parlour_web_shell::table::{Advice, Bubble};

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text;
use crate::wording::advice;

#[derive(Clone, Copy)]
pub struct Voice {
    pub puzzle: Puzzle,
    /// The question or the playback that is under way.
    pub work: Task,
    bubble: Bubble,
    activity: StoredValue<Activity>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Quiet,
    /// Saying something that is true of this board alone.
    Advising(Board),
    /// Playing a solution, which has reached this board.
    Showing(Board),
    Teaching,
}

impl Voice {
    pub fn new(puzzle: Puzzle, bubble: Bubble) -> Self {
        Self { puzzle, work: Task::new(), bubble, activity: StoredValue::new(Activity::Quiet) }
    }

    pub fn board(self) -> Board {
        self.puzzle.board.get_untracked()
    }

    pub fn activity(self) -> Activity {
        self.activity.get_value()
    }

    pub fn set_activity(self, activity: Activity) {
        self.activity.set_value(activity);
    }

    /// Drops whatever the coach was doing.
    pub fn begin(self, activity: Activity) {
        self.work.cancel();
        self.puzzle.marks.set(None);
        self.set_activity(activity);
    }

    pub fn fall_silent(self) {
        self.begin(Activity::Quiet);
        self.bubble.clear();
    }

    pub fn say(self, advice: Advice) {
        self.bubble.say(advice.lasting(move || self.begin(Activity::Quiet)));
    }

    /// Ends the activity with words that hold until the next move.
    pub fn conclude(self, advice: Advice) {
        self.puzzle.marks.set(None);
        self.set_activity(Activity::Advising(self.board()));
        self.say(advice);
    }

    /// Says "Thinking…" until `work` has something better, or why it failed.
    pub fn think(self, work: impl Future<Output = Result<(), Error>> + 'static) {
        self.say(Advice::thinking());
        self.attempt(work);
    }

    pub fn attempt(self, work: impl Future<Output = Result<(), Error>> + 'static) {
        self.work.run(async move {
            if let Err(error) = work.await {
                self.conclude(Advice::new(error.to_string()));
            }
        });
    }

    pub fn ask_way(self, time_limit_ms: u32) -> Inquiry<AskWay> {
        let Puzzle { services, session, par, .. } = self.puzzle;
        services.coach.ask(&AskWay(session.with_untracked(|play| par.attempt(play))), time_limit_ms)
    }

    /// Says that the limit is too near, and offers to go back to where it was not.
    pub fn tell_shortfall(self, needed: Length, shortfall: Shortfall) {
        self.puzzle.session.mark_helped();
        let advice = Advice::new(advice::shortfall(needed, shortfall));
        self.conclude(match shortfall.undo_to {
            Some(moves) => advice.button(text::undo_to(moves), move || self.undo_to(moves)),
            None => advice,
        });
    }

    fn undo_to(self, moves: u32) {
        let session = self.puzzle.session;
        let made = || session.with_untracked(|play| play.position().moves());
        while made() > moves && session.act(Action::Undo).is_ok() {}
        self.fall_silent();
    }
}
