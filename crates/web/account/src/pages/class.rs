//! Accounts for a whole class, from a pasted list of names.

use leptos::prelude::*;
use parlour_protocol::api::{Class, ClassAccounts, routes};
use parlour_web_shell::transitional::services;
use parlour_web_shell::widgets::CopyField;

use super::form::{Errand, Form};

pub fn view(on_created: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let (errand, names, made) = (Errand::new(), RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |()| {
        let class = Class { names: names.get_untracked(), password: None };
        errand.run(async move {
            if made
                .try_set(Some(services().server.send(routes::ADD_CLASS, &class).await?))
                .is_none()
            {
                names.set(String::new());
                on_created();
            }
            Ok(())
        });
    };
    view! {
        <section class="sheet">
            <h2>"Add accounts"</h2>
            <Form errand action="Make the accounts" submit>
                <label class="field">"Names, one a line"<textarea rows="4" required bind:value=names></textarea></label>
            </Form>
            <div class="stack report" role="status">{move || made.get().map(outcome)}</div>
        </section>
    }
    .into_any()
}

fn outcome(ClassAccounts { created, skipped }: ClassAccounts) -> AnyView {
    let lines: Vec<String> =
        created.iter().map(|it| format!("{}: {}", it.name, it.password)).collect();
    let skipped = skipped.into_iter().map(|it| {
        view! { <p class="error">{format!("Line {}, {}: {}", it.line, it.name, it.reason)}</p> }
    });
    view! {
        {(!lines.is_empty()).then(|| view! { <CopyField label="Passwords to hand out, shown only now" text=lines.join("\n") /> })}
        {skipped.collect_view()}
    }
    .into_any()
}
