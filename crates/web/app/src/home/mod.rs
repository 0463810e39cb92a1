//! The home page: a tile for each game, with today's puzzle.

mod dailies;
mod offer;
mod tile;

use dailies::{Dailies, flame};
use leptos::html::Main;
use leptos::prelude::*;
use parlour_web_shell::catalogue::Catalogue;
use parlour_web_shell::look::LookSettings;
use parlour_web_shell::widgets::{Dialog, Icon, focused};
use parlour_web_shell::{Services, format};

use crate::offline::OfflineStatus;
use crate::text;

pub fn view() -> AnyView {
    document().set_title(&text::home_title());
    let (services, games) = (Services::current(), Catalogue::current().games());
    let dailies = Dailies::new(services);
    let (main, settings_open) = (focused::<Main>(), RwSignal::new(false));
    let tiles = games.iter().map(|info| tile::view(info, dailies)).collect_view();
    let all_games = dailies.streak(games.iter().map(|info| info.series()).collect());
    view! {
        <div class="home">
            <header>
                <div class="logo" aria-hidden="true" inner_html=include_str!("../../assets/icon.svg")></div>
                <h1>{text::home_title()}<small>{move || format::weekday_and_date(dailies.today.get())}</small></h1>
                {move || flame(all_games.get(), text::home_streak_of_all(all_games.get()))}
                <button class="icon-button" aria-label=text::home_settings() on:click=move |_| settings_open.set(true)>
                    <Icon name="settings" />
                </button>
            </header>
            <main class="game-tiles" aria-label=text::home_games() tabindex="-1" node_ref=main>{tiles}</main>
            <footer>{offer::view(services)}{other_pages(services)}<OfflineStatus /></footer>
            {move || settings_open.get().then(|| view! {
                <Dialog title=text::home_settings() on_close=move |()| settings_open.set(false)><LookSettings /></Dialog>
            })}
        </div>
    }
    .into_any()
}

fn other_pages(Services { host, .. }: Services) -> AnyView {
    let account = move || match host.player() {
        Some(name) => name,
        None if host.has_server() => text::home_log_in(),
        None => text::home_your_data(),
    };
    let links = [
        ("#/calendar", "calendar", Signal::stored(text::home_calendar())),
        ("#/stats", "chart-no-axes-column", Signal::stored(text::home_stats())),
        ("#/lists", "list", Signal::stored(text::home_lists())),
        ("#/account", "user", Signal::derive(account)),
        ("#/about", "info", Signal::stored(text::about_title())),
    ];
    let links = links.into_iter().map(|(address, icon, label)| {
        view! { <a href=address><Icon name=icon /><span>{move || label.get()}</span></a> }
    });
    view! { <nav class="dock" aria-label=text::home_more()>{links.collect_view()}</nav> }.into_any()
}
