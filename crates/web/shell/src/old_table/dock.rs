//! The buttons under the thumb, and the keys that do the same.

use leptos::prelude::*;
use parlour_game::{Action, Game};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Screen, Session, Sheet, Table};
use crate::browser::{listen, typing_in_field};
use crate::widgets::{Icon, announce};

pub const KEYS: [(&str, &str); 4] =
    [("Alt+N", "New game"), ("Alt+H", "Hint"), ("Alt+M", "Menu"), ("?", "This list")];
pub const UNDO_KEYS: [(&str, &str); 2] = [("Ctrl+Z", "Undo"), ("Ctrl+Shift+Z", "Redo")];

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let session = table.session;
    let open = move |sheet| Callback::new(move |()| table.sheet.set(Some(sheet)));
    let middle = if S::Game::UNDOABLE {
        let can_undo = move || session.is_live() && session.with(|play| play.can_undo());
        let can_redo = move || session.is_live() && session.with(|play| play.can_redo());
        view! {
            <DockButton icon="undo-2" label="Undo" press=move |()| undo(session) enabled=Signal::derive(can_undo) />
            <DockButton icon="redo-2" label="Redo" press=move |()| redo(session) enabled=Signal::derive(can_redo) />
        }
        .into_any()
    } else {
        view! {
            <DockButton icon="chart-no-axes-column" label="Stats" press=open(Sheet::Stats) />
            <DockButton icon="circle-help" label="Help" press=open(Sheet::Help) />
        }
        .into_any()
    };
    let is_live = Signal::derive(move || session.is_live());
    view! {
        <nav class="dock" aria-label="Game">
            <DockButton icon="plus" label="New" press=open(Sheet::NewGame) />
            {middle}
            <DockButton icon="lightbulb" label="Hint" press=move |()| session.ask_for_hint() enabled=is_live />
            <DockButton icon="menu" label="Menu" press=open(Sheet::Menu) />
        </nav>
    }
    .into_any()
}

/// Never `disabled`, which would drop the focus of someone who undoes to the start.
#[component]
fn DockButton(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] press: Callback<()>,
    #[prop(default = true.into())] enabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button aria-disabled=move || (!enabled.get()).then_some("true") on:click=move |_| press.run(())>
            <Icon name=icon />
            {label}
        </button>
    }
}

fn undo<G: Game>(session: Session<G>) {
    if session.act(Action::Undo).is_ok() {
        announce("Undone");
    }
}

fn redo<G: Game>(session: Session<G>) {
    if session.act(Action::Redo).is_ok() {
        announce("Redone");
    }
}

pub fn listen_for_shortcuts<S: Screen>(table: Table<S>) {
    listen(&window(), "keydown", move |event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        if typing_in_field(&event) {
            return;
        }
        let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        let alt = event.alt_key() && !event.ctrl_key() && !event.get_modifier_state("AltGraph");
        // With Alt, a Mac reports another character, so those go by the key's place.
        match (event.key().to_ascii_lowercase().as_str(), event.code().as_str()) {
            ("z", _) if command && !event.shift_key() => undo(table.session),
            ("z" | "y", _) if command && S::Game::UNDOABLE => redo(table.session),
            (_, "KeyN") if alt => table.sheet.set(Some(Sheet::NewGame)),
            (_, "KeyH") if alt => table.session.ask_for_hint(),
            ("m", _) | (_, "KeyM") if alt => table.sheet.set(Some(Sheet::Menu)),
            ("?", _) => table.sheet.set(Some(Sheet::Keys)),
            _ => return,
        }
        event.prevent_default();
    });
}
