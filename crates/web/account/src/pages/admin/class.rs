//! Accounts for a whole class, from a pasted list of names.

use leptos::prelude::*;
use parlour_protocol::api::SkippedName;
use parlour_web_shell::wording;

use super::passwords;
use super::state::{Admin, Change};
use crate::pages::form::{Errand, Form};
use crate::text;

pub fn view(admin: Admin) -> AnyView {
    let errand = Errand::new();
    let submit = move |()| errand.run(admin.request(Change::AddClass(admin.names.get_untracked())));
    let skipped = move || {
        let line = |SkippedName { line, name, error, .. }| {
            view! { <p class="error">{text::class_skipped(line, name, wording::refusal(&error))}</p> }
        };
        admin.skipped.get().into_iter().map(line).collect_view()
    };
    view! {
        <section class="sheet">
            <h2>{text::class_title()}</h2>
            <Form errand action=text::class_make() submit>
                <label class="field">
                    {text::class_names()}
                    <textarea rows="4" dir="auto" required bind:value=admin.names></textarea>
                </label>
            </Form>
            <div class="stack report" role="alert">{skipped}</div>
        </section>
        {passwords::all(admin)}
    }
    .into_any()
}
