use leptos::prelude::*;
use parlour_web_shell::table::GameStats;
use parlour_web_shell::widgets::Page;

pub fn view() -> AnyView {
    let sheets = crate::screens::GAMES.iter().map(|&info| {
        view! {
            <section class=format!("sheet {}", info.kind)>
                <h2>{info.title()}</h2>
                <GameStats info />
            </section>
        }
    });
    view! { <Page title="Statistics">{sheets.collect_view()}</Page> }.into_any()
}
