//! Forms that ask the server for something.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use crate::problem::Problem;

/// One request at a time, and why the last one failed.
#[derive(Clone, Copy)]
pub struct Errand {
    busy: RwSignal<bool>,
    error: RwSignal<Option<Problem>>,
}

impl Errand {
    pub fn new() -> Self {
        Self { busy: RwSignal::new(false), error: RwSignal::new(None) }
    }

    /// The work runs to its end even if the view goes, since half a logout is worse than a whole.
    pub fn run(self, work: impl Future<Output = Result<(), Problem>> + 'static) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        self.error.set(None);
        spawn_local(async move {
            self.error.try_set(work.await.err());
            self.busy.try_set(false);
        });
    }

    pub fn spinner(self) -> impl IntoView {
        move || self.busy.get().then(|| view! { <span class="spinner"></span> })
    }

    pub fn message(self) -> impl IntoView {
        view! { <p class="error" role="alert">{move || self.error.get().map(|it| it.to_string())}</p> }
    }
}

#[component]
pub fn Form(
    errand: Errand,
    /// The label of its button.
    action: &'static str,
    #[prop(optional)] dangerous: bool,
    #[prop(into)] submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.run(());
    };
    let class = if dangerous { "button danger" } else { "button primary" };
    view! {
        <form class="stack" on:submit=on_submit>
            {children()}
            {errand.message()}
            <button class=class type="submit">{errand.spinner()}{action}</button>
        </form>
    }
}

/// `purpose` is the `autocomplete` token, by which password managers know the field.
#[component]
pub fn Field(label: &'static str, purpose: &'static str, value: RwSignal<String>) -> impl IntoView {
    let kind = if purpose.ends_with("password") { "password" } else { "text" };
    view! {
        <label class="field">
            {label}
            <input type=kind name=purpose autocomplete=purpose autocapitalize="none" spellcheck="false" required bind:value=value />
            {(purpose == "new-password").then(|| view! { <small>"At least 8 characters, of any kind"</small> })}
        </label>
    }
}
