//! The dialogs of the table.

use leptos::prelude::*;
use parlour_game::{Action, Game};

use super::{GameStats, Screen, Table, dock, menu, new_game, share};
use crate::look::LookSettings;
use crate::widgets::{Confirm, Dialog, announce, remount};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    NewGame,
    Menu,
    Help,
    Keys,
    Settings,
    Stats,
    Share,
    GiveUp,
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    remount(move || table.sheet.get(), move |sheet| view_sheet(table, sheet))
}

fn view_sheet<S: Screen>(table: Table<S>, sheet: Sheet) -> AnyView {
    let on_close = Callback::new(move |()| table.sheet.set(None));
    let (title, body) = match sheet {
        Sheet::NewGame => ("New game", new_game::form(table)),
        Sheet::Menu => (S::INFO.title, menu::view(table)),
        Sheet::Help => ("How to play", view! { <div class="prose">{S::help()}</div> }.into_any()),
        Sheet::Keys => ("Keyboard", keys(S::KEYS, S::Game::UNDOABLE)),
        Sheet::Settings => ("Settings", view! { {S::settings()} <LookSettings /> }.into_any()),
        Sheet::Stats => ("Statistics", view! { <GameStats info=S::INFO /> }.into_any()),
        Sheet::Share => ("Share", share::view(table)),
        Sheet::GiveUp => return give_up(table, on_close),
    };
    view! { <Dialog title on_close>{body}</Dialog> }.into_any()
}

fn give_up<S: Screen>(table: Table<S>, on_close: Callback<()>) -> AnyView {
    let summary = table.session.with_untracked(|play| play.summary());
    let on_confirm = move |()| {
        if table.session.act(Action::Abandon).is_ok() {
            announce("You gave up.");
        }
    };
    let consequence = match new_game::would_be_a_loss(&summary) {
        true => "The game will count as a loss, and you can then review it.",
        false => "The game will end. It does not count in your statistics.",
    };
    view! { <Confirm title="Give up?" action="Give up" on_confirm on_close>{consequence}</Confirm> }
        .into_any()
}

fn keys(own: &'static [(&'static str, &'static str)], undoable: bool) -> AnyView {
    let undo: &[_] = if undoable { &dock::UNDO_KEYS } else { &[] };
    let rows = own.iter().chain(undo).chain(&dock::KEYS).map(|&(key, effect)| {
        view! { <dt><kbd>{key}</kbd></dt> <dd>{effect}</dd> }
    });
    view! {
        <dl class="keys">{rows.collect_view()}</dl>
        <p class="note">"A screen reader passes letters and arrows on to the game only in its focus or forms mode."</p>
    }
    .into_any()
}
