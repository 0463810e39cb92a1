//! The chance that each untried letter is in the word.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_hangman::coach::{Advice, Ask, Basis, Chance};
use parlour_hangman::{Deal, Hangman};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{Dialog, Loading};
use parlour_web_shell::{Task, format};

use super::{advice, percent, source};

pub fn dialog(session: Session<Hangman>, on_close: Callback<()>) -> AnyView {
    let (answer, board) = (RwSignal::new(None), session.position().read().board().clone());
    Task::new().run(async move {
        let found = advice(&session.deal(), Ask::Hint(board)).await;
        answer.set(Some(found.inspect(|_| _ = session.act(Action::Hint))));
    });
    let body = move || match answer.get() {
        None => view! { <Loading label="Thinking" /> }.into_any(),
        Some(Err(cause)) => view! { <p class="error" role="alert">{cause}</p> }.into_any(),
        Some(Ok(found)) => chart(&found, &session.deal()),
    };
    view! { <Dialog title="Letter chances" on_close>{body}</Dialog> }.into_any()
}

fn chart(answer: &Advice, deal: &Deal) -> AnyView {
    let bar = |&Chance { letter, chance }: &Chance| {
        view! {
            <li class:none=chance == 0.0 style=("--chance", chance.to_string())>
                <b>{deal.list.upper(letter)}</b>" "<span>{percent(chance)}</span>
            </li>
        }
    };
    let basis = match answer.basis {
        Basis::Listed => {
            let words = format::count(answer.fitting, ["word that fits", "words that fit"]);
            format!("Exact, if the word is from {}, which has {words}.", source(deal))
        }
        basis => format!("Estimated from {}. {}", source(deal), basis.assumption()),
    };
    view! {
        <p class="note">{basis}</p>
        <ol class="chances">{answer.chances.iter().map(bar).collect_view()}</ol>
    }
    .into_any()
}
