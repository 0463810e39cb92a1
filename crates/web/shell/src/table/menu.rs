use leptos::prelude::*;
use parlour_game::{Action, Game};

use super::new_game;
use super::screen::{Board, Screen};
use super::seat::{Seat, Sheet, Sheets};
use super::state::Table;
use crate::text;
use crate::widgets::Icon;

/// A line of the game's menu. The menu closes before `press` runs.
#[component]
pub fn MenuItem(
    icon: &'static str,
    #[prop(into)] label: String,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    let sheets = use_context::<Sheets>();
    let click = move |_| {
        sheets.inspect(|sheets| sheets.close());
        press.run(());
    };
    view! { <button class="menu-item" on:click=click><Icon name=icon />{label}</button> }
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let Seat { session, sheets, .. } = table.seat;
    provide_context(sheets);
    let open = move |sheet| move |()| sheets.open(sheet);
    let restart = move |()| {
        if session.act(Action::Restart).is_ok() {
            table.room.services.notices.announce(text::menu_restarted());
        }
    };
    let (game, kind, is_live) = (table.summary(), S::Game::KIND, session.is_live());
    let can_restart = is_live && session.with(|play| play.can_undo());
    let can_retry = session.is_over() && !session.is_replay();
    let waiting = table.room.begun_game_apart_from(game.id).map(|other| {
        view! { <a class="menu-item" href=format!("#/{kind}/game/{}", other.id)><Icon name="play" />{text::menu_unfinished()}</a> }
    });
    view! {
        <div class="menu">
            {waiting}
            {table.board.menu()}
            {can_restart.then(|| view! { <MenuItem icon="rotate-ccw" label=text::menu_restart() press=restart /> })}
            {can_retry.then(|| view! { <MenuItem icon="rotate-ccw" label=text::menu_retry() press=move |()| new_game::retry(table, 0) /> })}
            {(is_live && game.started).then(|| view! { <MenuItem icon="flag" label=text::give_up() press=open(Sheet::GiveUp) /> })}
            <a class="menu-item" href=format!("#/calendar/{kind}")><Icon name="calendar" />{text::menu_dailies()}</a>
            <MenuItem icon="share-2" label=text::share_title() press=open(Sheet::Share) />
            <MenuItem icon="chart-no-axes-column" label=text::stats_title() press=open(Sheet::Stats) />
            <MenuItem icon="settings" label=text::settings_title() press=open(Sheet::Settings) />
            <MenuItem icon="circle-help" label=text::help_title() press=open(Sheet::Help) />
            <MenuItem icon="keyboard" label=text::keys_title() press=open(Sheet::Keys) />
        </div>
    }
    .into_any()
}
