//! The klondike screen.

use leptos::prelude::*;
use parlour_web_shell::widgets::{Empty, Page};

pub fn page(_path: Vec<String>) -> AnyView {
    view! {
        <Page title="Not ready">
            <Empty icon="info" title="This page is not part of this release">
                <a class="button primary" href="#/">"Go to the games"</a>
            </Empty>
        </Page>
    }
    .into_any()
}
