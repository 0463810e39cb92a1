//! "Teach me": a lesson for whatever board the player reaches, until the end or a dismissal.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_slide::Board;
use parlour_slide::coach::{Answer, Question};
use parlour_slide::method::Lesson;
use parlour_web_shell::old_table::Advice;
use parlour_web_shell::widgets::announce;

use super::marks::Errand;
use super::{Activity, Coach, Marks, ask};
use crate::wording;

const TIME_LIMIT_MS: u32 = 1000;

impl Coach {
    pub fn teach(self) {
        self.begin(Activity::Teaching);
        self.think();
        self.next_lesson();
    }

    /// Whether a lesson is under way, which speaks of tiles by number. Tracked.
    pub fn is_teaching(self) -> bool {
        self.marks.read().as_ref().is_some_and(|marks| marks.errand.is_some())
    }

    pub(super) fn next_lesson(self) {
        let board = self.board();
        self.work.run(async move {
            match ask(Question::Lesson(board), TIME_LIMIT_MS).answer().await {
                Ok(Answer::Lesson(lesson)) => self.explain(board, lesson),
                Ok(_) => self.fall_silent(),
                Err(cause) => self.fail(cause),
            }
        });
    }

    fn explain(self, board: Board, Lesson { tile, target, moves, why, finished, .. }: Lesson) {
        let Some(&next) = moves.first() else { return self.fall_silent() };
        let errand = Errand { tile, target, finished, why };
        let previous = self.marks.get_untracked().and_then(|marks| marks.errand);
        if previous.is_none() {
            _ = self.session.act(Action::Hint);
        }
        if previous.as_ref() != Some(&errand) {
            self.say(Advice::new(errand.why.clone()));
            announce(format!("Tile {tile} is going to {}.", wording::place(board.size(), target)));
        }
        announce(format!("Next: {}.", wording::push(&board, next)));
        self.marks.set(Some(Marks { board, next: next.0, errand: Some(errand) }));
    }
}
