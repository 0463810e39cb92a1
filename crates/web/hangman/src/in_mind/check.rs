//! Compares the player's answers with the word that they had in mind.

use leptos::prelude::*;
use parlour_hangman::{Hangman, Places, Position, Shape, Turn};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::Dialog;
use web_sys::SubmitEvent;

use crate::wording;

pub fn dialog(session: Session<Hangman>, on_close: Callback<()>) -> AnyView {
    let (typed, found) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        found.set(findings(&session.position().read(), &typed.read()));
    };
    view! {
        <Dialog title="Check my word" on_close>
            <form class="stack" novalidate on:submit=submit>
                <label class="field">
                    "Your word"
                    <input autocomplete="off" autocapitalize="none" autofocus bind:value=typed />
                </label>
                <div role="status">{move || found.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
                <div class="actions"><button class="button primary">"Check"</button></div>
            </form>
        </Dialog>
    }
    .into_any()
}

fn findings(position: &Position, typed: &str) -> Vec<String> {
    let (board, list) = (position.board(), position.list());
    let word = match list.word(typed) {
        Ok(word) if Shape::of(&word) == board.shape => word,
        Ok(_) => return vec!["That word does not fit the blanks.".into()],
        Err(why) => return vec![format!("That word will not do: {why}.")],
    };
    let correction = |said: Turn| {
        let truth = Turn { places: Places::of(said.letter, &word, list), ..said };
        format!(
            "You said “{}”. The truth is “{}”.",
            wording::turn(said, list),
            wording::turn(truth, list)
        )
    };
    match board.false_answers(&word, list) {
        wrong if wrong.is_empty() => {
            vec![format!("Every answer was true of {}.", list.upper_word(&word))]
        }
        wrong => wrong.into_iter().map(correction).collect(),
    }
}
