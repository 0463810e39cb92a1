use leptos::prelude::*;

use crate::text;

const FIRST_ROWS: usize = 50;
const MORE_ROWS: usize = 200;

/// How many rows of a long list are in the page.
#[derive(Clone, Copy)]
pub struct Paging(RwSignal<usize>);

impl Paging {
    pub fn new() -> Self {
        Self(RwSignal::new(FIRST_ROWS))
    }

    /// The running effect or view follows it.
    pub fn shown(self) -> usize {
        self.0.get()
    }

    pub fn reset(self) {
        self.0.set(FIRST_ROWS);
    }

    /// There for as long as some of `total` rows are left out.
    pub fn button(self, total: Signal<usize>) -> AnyView {
        let hidden = move || total.get().saturating_sub(self.shown());
        view! {
            <button type="button" class="button" hidden=move || hidden() == 0 on:click=move |_| *self.0.write() += MORE_ROWS>
                {move || text::show_more(hidden())}
            </button>
        }
        .into_any()
    }
}
