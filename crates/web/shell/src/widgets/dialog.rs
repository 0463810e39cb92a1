use std::cell::Cell;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::{Icon, Notices};
use crate::browser::page_has;

thread_local! {
    /// While a dialog is open. One that takes its place finds nothing focused, and inherits this.
    static LAST_OPENER: Cell<Option<HtmlElement>> = const { Cell::new(None) };
}

/// A modal sheet, open for as long as it is in the view. The browser keeps focus inside it.
///
/// Put its buttons in a `<div class="actions">`, and `autofocus` on the one that Enter presses.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// Called for Escape, the close button and a tap outside; it should remove the dialog.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, body) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::Div>::new());
    Effect::new(move || {
        if let (Some(dialog), Some(body)) = (dialog.get(), body.get()) {
            // Text alone can be scrolled by keyboard only if it takes the focus itself.
            if body.query_selector("a, button, input").ok().flatten().is_none() {
                body.set_tab_index(0);
            }
            _ = dialog.show_modal();
            // Focusing the button at the foot of a long form has scrolled to it.
            body.set_scroll_top(0);
        }
    });
    return_focus_on_cleanup();

    // Only the backdrop reports the dialog itself as the target.
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            event.prevent_default();
            on_close.run(());
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=title.clone()
            on:close=move |_: web_sys::Event| _ = on_close.try_run(())
            on:mousedown=close_from_backdrop
        >
            <div class="dialog-head">
                <h2>{title.clone()}</h2>
                <button type="button" class="icon-button" aria-label="Close" on:click=move |_| on_close.run(())>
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
    let opener = focused.and_then(|it| it.dyn_into::<HtmlElement>().ok()).or(LAST_OPENER.take());
    LAST_OPENER.set(opener.clone());
    let opener = StoredValue::new_local(opener);
    on_cleanup(move || {
        let opener = opener.try_get_value().flatten();
        queue_microtask(move || {
            opener.map(|opener| opener.focus());
            if !page_has("dialog") {
                LAST_OPENER.set(None);
            }
        });
    });
}

/// Asks before something that cannot be taken back.
#[component]
pub fn Confirm(
    #[prop(into)] title: String,
    /// The label of the button that goes ahead.
    action: &'static str,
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
                <button class="button" autofocus on:click=move |_| on_close.run(())>"Cancel"</button>
                <button class="button danger" on:click=confirm>{action}</button>
            </div>
        </Dialog>
    }
}
