use leptos::prelude::*;
use parlour_game::{Action, Game};

use super::{Screen, Sheet, Table};
use crate::widgets::{Icon, announce};

#[derive(Clone, Copy)]
struct OpenSheet(RwSignal<Option<Sheet>>);

/// A line of the game's menu. The menu closes before `press` runs.
#[component]
pub fn MenuItem(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    let sheet = use_context::<OpenSheet>();
    let click = move |_| {
        if let Some(OpenSheet(sheet)) = sheet {
            sheet.set(None);
        }
        press.run(());
    };
    view! { <button class="menu-item" on:click=click><Icon name=icon />{label}</button> }
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    provide_context(OpenSheet(table.sheet));
    let session = table.session;
    let open = move |sheet| move |()| table.sheet.set(Some(sheet));
    let restart = move |()| {
        if session.act(Action::Restart).is_ok() {
            announce("Back at the start");
        }
    };
    let is_live = session.is_live();
    let (can_restart, is_started) = session.with(|play| (play.can_undo(), play.is_started()));
    view! {
        <div class="menu">
            {table.room.screen.menu(session)}
            {(is_live && can_restart).then(|| view! { <MenuItem icon="rotate-ccw" label="Restart" press=restart /> })}
            {(is_live && is_started).then(|| view! { <MenuItem icon="flag" label="Give up" press=open(Sheet::GiveUp) /> })}
            <a class="menu-item" href=format!("#/calendar/{}", S::Game::KIND)><Icon name="calendar" />"Daily puzzles"</a>
            <MenuItem icon="share-2" label="Share" press=open(Sheet::Share) />
            <MenuItem icon="chart-no-axes-column" label="Statistics" press=open(Sheet::Stats) />
            <MenuItem icon="settings" label="Settings" press=open(Sheet::Settings) />
            <MenuItem icon="circle-help" label="How to play" press=open(Sheet::Help) />
            <MenuItem icon="keyboard" label="Keyboard" press=open(Sheet::Keys) />
        </div>
    }
    .into_any()
}
