use leptos::prelude::*;

use crate::browser::asset_url;

/// A decorative icon, by its id in `assets/icons.svg`. The control around it carries the name.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("{}#{name}", asset_url("icons.svg")) />
        </svg>
    }
}
