use std::sync::Arc;

use leptos::prelude::*;

use crate::widgets::Icon;

type Handler = Arc<dyn Fn() + Send + Sync>;

/// What the coach says beside the board.
#[derive(Clone, Default)]
pub struct Advice {
    text: String,
    thinking: bool,
    buttons: Vec<(String, Handler)>,
    on_dismiss: Option<Handler>,
}

impl Advice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Shown only if nothing else is said soon.
    pub fn thinking() -> Self {
        Self { thinking: true, ..Self::new("Thinking…") }
    }

    pub fn button(mut self, label: &str, press: impl Fn() + Send + Sync + 'static) -> Self {
        self.buttons.push((label.to_owned(), Arc::new(press)));
        self
    }

    /// Stays through moves, as a lesson or "Show me" must, until replaced or dismissed.
    pub fn lasting(self, on_dismiss: impl Fn() + Send + Sync + 'static) -> Self {
        Self { on_dismiss: Some(Arc::new(on_dismiss)), ..self }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking
    }

    pub(super) fn is_stale_after_move(&self) -> bool {
        self.on_dismiss.is_none()
    }
}

pub fn view(advice: RwSignal<Option<Advice>>) -> AnyView {
    let dismiss = move |_| {
        if let Some(on_dismiss) =
            advice.try_update(Option::take).flatten().and_then(|it| it.on_dismiss)
        {
            on_dismiss();
        }
    };
    let bubble = move |Advice { text, thinking, buttons, .. }| {
        let buttons = buttons.into_iter().map(|(label, press)| {
            view! { <button class="button small" on:click=move |_| press()>{label}</button> }
        });
        view! {
            <div class="bubble">
                {match thinking {
                    true => view! { <span class="spinner"></span> }.into_any(),
                    false => view! { <Icon name="lightbulb" /> }.into_any(),
                }}
                <div class="bubble-body"><p>{text}</p> {buttons.collect_view()}</div>
                <button class="icon-button" aria-label="Dismiss the coach" on:click=dismiss>
                    <Icon name="x" />
                </button>
            </div>
        }
    };
    view! { <aside class="advice" aria-label="Coach" aria-live="polite">{move || advice.get().map(bubble)}</aside> }
        .into_any()
}
