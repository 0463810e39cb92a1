use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;

use crate::error::Error;

/// Lets the spinner be drawn before long work begins.
const PAINT_MS: u32 = 30;

/// Work that a button starts, and how it is going. New work takes the place of the old.
#[derive(Clone, Copy)]
pub struct Attempt {
    is_busy: RwSignal<bool>,
    error: RwSignal<Option<Error>>,
    task: Task,
}

impl Attempt {
    pub fn new() -> Self {
        Self { is_busy: RwSignal::new(false), error: RwSignal::new(None), task: Task::new() }
    }

    pub fn run(self, work: impl Future<Output = Result<(), Error>> + 'static) {
        self.is_busy.set(true);
        self.error.set(None);
        self.task.run(async move {
            sleep(PAINT_MS).await;
            let error = work.await.err();
            // Work that succeeds may have closed its dialog.
            self.error.try_set(error);
            self.is_busy.try_set(false);
        });
    }

    pub fn is_busy(self) -> bool {
        self.is_busy.get()
    }

    pub fn spinner(self) -> AnyView {
        view! { <span class="spinner" hidden=move || !self.is_busy()></span> }.into_any()
    }

    pub fn message(self) -> AnyView {
        error_line(self.error)
    }
}

pub fn error_line(error: RwSignal<Option<Error>>) -> AnyView {
    view! { <p class="error" role="alert">{move || error.get().map(|it| it.to_string())}</p> }
        .into_any()
}
