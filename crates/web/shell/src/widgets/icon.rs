use leptos::prelude::*;

/// Drawn inline: a `<use>` of another file makes the browser build a whole document for it.
const ICONS: &str = include_str!("../../art/icons.svg");
/// These mean back or onward, so they turn round where text runs right to left.
const POINTING: [&str; 3] = ["arrow-left", "chevron-left", "chevron-right"];

/// A decorative icon, by its id in `art/icons.svg`. The control around it carries the name.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    let class = if POINTING.contains(&name) { "icon pointing" } else { "icon" };
    view! { <svg class=class viewBox="0 0 24 24" aria-hidden="true" inner_html=shapes(name)></svg> }
}

fn shapes(name: &str) -> Option<&'static str> {
    let (_, rest) = ICONS.split_once(&format!(r#"<symbol id="{name}" viewBox="0 0 24 24">"#))?;
    Some(rest.split_once("</symbol>")?.0)
}
