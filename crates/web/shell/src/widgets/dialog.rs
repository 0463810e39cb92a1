use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::icon::Icon;
use super::notices::Notices;
use crate::browser::page_has;
use crate::route::History;
use crate::text;

/// Marks what opened a dialog. One that takes its place finds nothing focused, and inherits that.
const OPENER: &str = "data-opener";

/// A modal sheet, open for as long as it is in the view. The browser keeps focus inside it.
///
/// Put its buttons in a `<div class="actions">`, and `autofocus` on the one that Enter presses.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// Called for Escape, Back, the close button and a tap outside; it should remove the dialog.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, body) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::Div>::new());
    let history = History::current();
    Effect::new(move || {
        if let (Some(dialog), Some(body)) = (dialog.get(), body.get()) {
            // Text alone can be scrolled by keyboard only if it takes the focus itself.
            if body.query_selector("a, button, input").ok().flatten().is_none() {
                body.set_tab_index(0);
            }
            // It refuses only if it has left the page already.
            if dialog.show_modal().is_ok() {
                history.add_spare();
            }
            // Focusing the button at the foot of a long form has scrolled to it.
            body.set_scroll_top(0);
        }
    });
    return_focus_on_cleanup();

    // Only the backdrop reports the dialog itself as the target.
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=title.clone()
            on:close=move |_: web_sys::Event| _ = on_close.try_run(())
            on:click=close_from_backdrop
        >
            <div class="dialog-head">
                <h2>{title.clone()}</h2>
                <button type="button" class="icon-button" aria-label=text::close() on:click=move |_| on_close.run(())>
                    <Icon name="x" />
                </button>
            </div>
            <div class="dialog-body" node_ref=body>{children()}</div>
            <Notices />
        </dialog>
    }
}

/// The browser returns focus when a dialog closes, but not when it is removed.
fn return_focus_on_cleanup() {
    let focused = document().active_element().filter(|it| it.tag_name() != "BODY");
    let marked =
        || document().query_selector(&format!("[{OPENER}]")).expect("the selector is valid");
    let opener = focused.or_else(marked).map(JsCast::unchecked_into::<HtmlElement>);
    opener.as_ref().inspect(|opener| opener.set_attribute(OPENER, "").expect("the name is valid"));
    let opener = StoredValue::new_local(opener);
    on_cleanup(move || {
        let Some(opener) = opener.try_get_value().flatten() else { return };
        queue_microtask(move || {
            // What the dialog did may have put the focus somewhere better.
            if !page_has(":focus") {
                opener.focus().expect("an HTML element can be asked for the focus");
            }
            if !page_has("dialog") {
                opener.remove_attribute(OPENER).expect("the name is valid");
            }
        });
    });
}

/// Asks before something that cannot be taken back.
#[component]
pub fn Confirm(
    #[prop(into)] title: String,
    /// The label of the button that goes ahead.
    #[prop(into)]
    action: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let confirm = move |_| {
        on_confirm.run(());
        on_close.try_run(());
    };
    view! {
        <Dialog title on_close>
            <p>{children()}</p>
            <div class="actions">
                <button class="button" autofocus on:click=move |_| on_close.run(())>{text::cancel()}</button>
                <button class="button danger" on:click=confirm>{action}</button>
            </div>
        </Dialog>
    }
}
