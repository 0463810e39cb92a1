//! The coach as the player meets it. It does one thing at a time: hint, show or teach.

mod hint;
pub mod marks;
pub mod par;
pub mod review;
mod show;
mod teach;

use leptos::prelude::*;
use parlour_slide::coach::{Question, SlideCoach};
use parlour_slide::{Board, Slide};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{focus_board, page_has};
use parlour_web_shell::coach::{self as line, UntypedInquiry as Inquiry};
use parlour_web_shell::old_table::{Advice, Session};

use self::marks::Marks;

#[derive(Clone, Copy)]
pub struct Coach {
    session: Session<Slide>,
    activity: StoredValue<Activity>,
    marks: RwSignal<Option<Marks>>,
    work: Task,
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Quiet,
    /// Saying something that is true of this board alone.
    Advising(Board),
    /// Playing a solution, which has reached this board.
    Showing(Board),
    Teaching,
}

impl Coach {
    pub fn new(session: Session<Slide>) -> Self {
        let coach = Self {
            session,
            activity: StoredValue::new(Activity::Quiet),
            marks: RwSignal::new(None),
            work: Task::new(),
        };
        session.on_hint(move || coach.hint());
        Effect::new(move || {
            let (board, is_live) = (*session.position().read().board(), session.is_live());
            untrack(|| coach.follow(board, is_live));
        });
        coach
    }

    fn follow(self, board: Board, is_live: bool) {
        match self.activity.get_value() {
            Activity::Quiet => {}
            Activity::Teaching if is_live => self.next_lesson(),
            Activity::Advising(known) | Activity::Showing(known) if is_live && known == board => {}
            _ => self.fall_silent(),
        }
    }

    fn board(self) -> Board {
        *self.session.position().read_untracked().board()
    }

    fn begin(self, activity: Activity) {
        self.work.cancel();
        self.marks.set(None);
        self.activity.set_value(activity);
    }

    fn fall_silent(self) {
        self.begin(Activity::Quiet);
        self.session.hush();
    }

    fn say(self, advice: Advice) {
        self.session.say(advice.lasting(move || {
            self.begin(Activity::Quiet);
            focus_board();
        }));
    }

    /// The button that asked is about to go, so the focus moves first.
    fn think(self) {
        if page_has(".advice:focus-within") {
            focus_board();
        }
        self.say(Advice::thinking());
    }

    fn fail(self, cause: String) {
        self.marks.set(None);
        self.activity.set_value(Activity::Advising(self.board()));
        self.say(Advice::new(cause));
    }

    /// Says so if the move limit leaves fewer moves than `needed`.
    fn shortfall(self, needed: u32) -> Option<String> {
        let left = self.session.position().read_untracked().moves_left()?;
        (left < needed).then(|| format!("You have only {left} left, so undo some moves first."))
    }
}

fn ask(question: Question, time_limit_ms: u32) -> Inquiry<SlideCoach> {
    line::ask(&question, time_limit_ms)
}
