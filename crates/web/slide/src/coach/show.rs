//! "Show me": the coach plays to the end. A move of the player's own stops it.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_game::Action;
use parlour_slide::coach::{Answer, Question};
use parlour_slide::solver::Solution;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::old_table::Advice;
use parlour_web_shell::widgets::announce;

use super::{Activity, Coach, ask};
use crate::wording;

const TIME_LIMIT_MS: u32 = 2000;
const STEP_MS: u32 = 480;
const SPEEDS: [u32; 4] = [1, 2, 4, 16];

#[derive(Clone)]
struct Performance {
    coach: Coach,
    solution: Arc<Solution>,
    /// The length of the game's line when it began.
    start: usize,
    /// An index into `SPEEDS`.
    speed: usize,
    is_paused: bool,
}

impl Coach {
    pub fn offer_to_show(self) {
        self.begin(Activity::Advising(self.board()));
        let offer =
            Advice::new("I can play the rest, but once I start, the game counts as a loss.");
        self.say(offer.button("Play it", move || self.show()));
    }

    fn show(self) {
        let board = self.board();
        self.begin(Activity::Showing(board));
        self.think();
        self.work.run(async move {
            match ask(Question::Solution(board), TIME_LIMIT_MS).answer().await {
                Ok(Answer::Solution(solution)) => self.perform(solution),
                Ok(_) => self.fall_silent(),
                Err(cause) => self.fail(cause),
            }
        });
    }

    fn perform(self, solution: Solution) {
        let needed = solution.par().moves;
        if let Some(warning) = self.shortfall(needed) {
            return self.fail(format!("My way takes {}. {warning}", wording::moves(needed)));
        }
        let (solution, start) = (Arc::new(solution), self.line_length());
        if self.session.act(Action::ShowMe).is_ok() {
            Performance { coach: self, solution, start, speed: 0, is_paused: false }.present();
        }
    }

    fn line_length(self) -> usize {
        self.session.with_untracked(|play| play.line().len())
    }
}

impl Performance {
    fn present(&self) {
        let par = self.solution.par();
        let toggled = Self { is_paused: !self.is_paused, ..self.clone() };
        let faster = Self { speed: (self.speed + 1) % SPEEDS.len(), ..self.clone() };
        let advice =
            Advice::new(format!("Playing {} ({}).", wording::moves(par.moves), par.label()))
                .button(if self.is_paused { "Resume" } else { "Pause" }, move || toggled.present())
                .button(&format!("Speed {}×", SPEEDS[self.speed]), move || faster.present());
        self.coach.say(advice);
        match self.is_paused {
            true => self.coach.work.cancel(),
            false => self.coach.work.run(self.clone().play()),
        }
    }

    async fn play(self) {
        let (coach, speed) = (self.coach, SPEEDS[self.speed]);
        for &mv in self.solution.moves.iter().skip(coach.line_length().saturating_sub(self.start)) {
            sleep(STEP_MS / speed).await;
            let before = coach.board();
            let Ok(after) = before.play(mv) else { return coach.fall_silent() };
            coach.activity.set_value(Activity::Showing(after));
            if coach.session.play(mv).is_err() {
                return coach.fall_silent();
            }
            // Any faster, and speech would fall behind.
            if speed == 1 {
                announce(wording::push(&before, mv));
            }
        }
    }
}
