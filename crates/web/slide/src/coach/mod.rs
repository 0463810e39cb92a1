//! The coach as the player meets it. It does one thing at a time: hint, show or teach.

mod hint;
mod show;
mod teach;
mod voice;

use leptos::prelude::*;
use parlour_web_shell::table::{Bubble, MenuItem};

use self::voice::{Activity, Voice};
use crate::puzzle::Puzzle;
use crate::text;

#[derive(Clone, Copy)]
pub struct Coach(Voice);

impl Coach {
    pub fn new(puzzle: Puzzle, bubble: Bubble) -> Self {
        let voice = Voice::new(puzzle, bubble);
        bubble.on_hint(move || hint::give(voice));
        Effect::new(move || {
            let (board, is_live) = (puzzle.board.get(), puzzle.session.is_live());
            untrack(|| match voice.activity() {
                Activity::Quiet => {}
                Activity::Teaching if is_live => teach::next_lesson(voice),
                Activity::Advising(known) | Activity::Showing(known)
                    if is_live && known == board => {}
                _ => voice.fall_silent(),
            });
        });
        Self(voice)
    }

    pub fn menu(self) -> AnyView {
        view! {
            <MenuItem icon="graduation-cap" label=text::teach_me() press=move |()| teach::begin(self.0) />
            <MenuItem icon="play" label=text::show_me() press=move |()| show::offer(self.0) />
        }
        .into_any()
    }
}
