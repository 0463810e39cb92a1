//! The computer's question and the player's answers, where the keyboard would be.

use leptos::prelude::*;
use parlour_hangman::Turn;
use parlour_web_shell::browser::focus_board;
use parlour_web_shell::widgets::{Icon, remount};

use super::{Interview, check};
use crate::wording;

impl Interview {
    pub fn panel(self) -> AnyView {
        let (session, checking) = (self.session, RwSignal::new(false));
        let has_conflict = move || !self.conflict.read().is_empty();
        let is_stumped = move || {
            !session.is_reviewing()
                && !session.is_celebrating()
                && session.position().read().board().is_hanged()
        };
        let dialog = move |()| check::dialog(session, Callback::new(move |()| checking.set(false)));
        view! {
            <div class="interview" hidden=move || !session.is_live()>
                <p class="interview-question" role="status">{move || self.question()}</p>
                <p class="interview-note" class:conflict=has_conflict role="status">{move || self.note()}</p>
                {self.answers()}
                <div class="actions">
                    <button class="button" hidden=move || !has_conflict() on:click=move |_| checking.set(true)>"Check my word"</button>
                    {self.answer_button()}
                </div>
            </div>
            <button class="button small interview-check" hidden=move || !is_stumped() on:click=move |_| checking.set(true)>
                "Check my word"
            </button>
            {remount(move || checking.get().then_some(()), dialog)}
        }
        .into_any()
    }

    fn question(self) -> String {
        match (self.letter(), self.asked.get()) {
            (Some(letter), _) => format!("Does your word have the letter {}?", self.upper(letter)),
            (None, Some(Err(cause))) => cause,
            (None, _) => "Thinking…".to_owned(),
        }
    }

    fn note(self) -> String {
        let list = self.session.deal().list;
        let conflict: Vec<String> = self
            .conflict
            .read()
            .iter()
            .map(|&turn| format!("“{}”", wording::turn(turn, &list)))
            .collect();
        match conflict.is_empty() {
            true => "Tap each blank where it belongs.".to_owned(),
            false => format!(
                "No word that I know fits {}. Tap an answer to change it, or carry on.",
                conflict.join(" with ")
            ),
        }
    }

    /// Each answer so far, which a tap reopens.
    fn answers(self) -> AnyView {
        let chip = move |turn: Turn| {
            let clashes = move || self.conflict.read().contains(&turn);
            let is_open = move || self.correcting.get() == Some(turn.letter);
            let reopen = move |_| {
                self.correct((!is_open()).then_some(turn));
                focus_board();
            };
            view! {
                <button
                    class="interview-answer"
                    class:missed=turn.is_miss()
                    class:clashes=clashes
                    aria-label=format!("Change: {}", wording::turn(turn, &self.session.deal().list))
                    aria-pressed=move || is_open().to_string()
                    on:click=reopen
                >
                    {move || clashes().then(|| view! { <Icon name="triangle-alert" /> })}
                    {self.upper(turn.letter)}
                </button>
            }
        };
        let turns = move || self.session.position().read().board().turns.clone();
        let key = |turn: &Turn| (turn.letter, turn.places.iter().collect::<Vec<_>>());
        view! { <div class="interview-answers"><For each=turns key children=chip /></div> }
            .into_any()
    }

    fn answer_button(self) -> AnyView {
        let has_failed = move || self.letter().is_none() && self.asked.read().is_some();
        let label = move || match self.turn() {
            Some(turn) => wording::turn(turn, &self.session.deal().list),
            None => if has_failed() { "Try again" } else { "One moment" }.to_owned(),
        };
        let press = move |_| if has_failed() { self.think() } else { self.answer() };
        view! { <button class="button primary" on:click=press>{label}</button> }.into_any()
    }
}
