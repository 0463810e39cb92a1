use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::browser::{asset_url, fetch_text};
use parlour_web_shell::widgets::Page;

use crate::packs::pack_url;

pub fn view() -> AnyView {
    let credits = RwSignal::new(String::new());
    Task::new().run(async move {
        credits.set(
            fetch_text(&asset_url("credits.txt"))
                .await
                .unwrap_or_else(parlour_web_shell::wording::load_error),
        );
    });
    view! {
        <Page title="About">
            <section class="sheet">
                <p>
                    "Parlour is four classic games with no ads and no tracking. Each has a coach that "
                    "says whether its answer is proven, and says so when it does not know."
                </p>
                <p>
                    "Your games are kept in this browser. Some browsers clear that after a week "
                    "without a visit, so "<a href="#/account">"keep a copy of your data"</a>"."
                </p>
                <p class="note">"Version "{env!("CARGO_PKG_VERSION")}". Free software, under the MIT or Apache-2.0 licence."</p>
            </section>
            {move || sections(&credits.read())}
        </Page>
    }
    .into_any()
}

/// The credits file is headings, paragraphs and fenced notices, and needs no fuller Markdown.
fn sections(credits: &str) -> AnyView {
    let section = |text: &str| {
        let (title, body) = text.split_once('\n').unwrap_or_default();
        let paragraphs = body.replace("```text", "").replace('`', "");
        let paragraphs = paragraphs.split("\n\n").filter(|text| !text.trim().is_empty());
        let paragraphs = paragraphs.map(|text| view! { <p>{text.to_owned()}</p> }).collect_view();
        view! { <details class="prose"><summary>{title.to_owned()}</summary>{paragraphs}</details> }
    };
    let sections = credits.split("\n## ").skip(1).map(section).collect_view();
    view! { <section class="sheet credits"><h2>"Credits"</h2>{sections}{crate_notices()}</section> }
        .into_any()
}

/// Long, so fetched only when opened.
fn crate_notices() -> AnyView {
    let (notices, task) = (RwSignal::new(String::new()), Task::new());
    let fetch = move |_| {
        task.run(async move {
            let url = pack_url("licences", "crates.txt").unwrap_or_default();
            notices
                .set(fetch_text(&url).await.unwrap_or_else(parlour_web_shell::wording::load_error));
        });
    };
    view! { <details class="prose" on:toggle=fetch><summary>"Rust crates"</summary><p>{notices}</p></details> }
        .into_any()
}
