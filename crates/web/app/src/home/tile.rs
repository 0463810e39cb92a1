use leptos::prelude::*;
use parlour_game::{Origin, Summary, daily};
use parlour_web_shell::Services;
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::widgets::Icon;

use super::dailies::{Dailies, flame};
use crate::text;

pub fn view(info: &'static GameInfo, dailies: Dailies) -> AnyView {
    let (kind, games) = (info.kind, Services::current().games);
    let streak = dailies.streak(vec![info.series()]);
    let unfinished = move || {
        // A daily that is begun can be finished after midnight; today's has the tile itself.
        let today = Some(dailies.today.get());
        games.latest(kind, |game| is_waiting(game) && game.daily() != today)
    };
    let other_game = move || {
        let (address, label, spoken) = match unfinished() {
            Some(Summary { id, .. }) => (
                format!("#/{kind}/game/{id}"),
                text::tile_continue(),
                text::tile_continue_game(info.title()),
            ),
            None => {
                (format!("#/{kind}"), text::tile_free_play(), text::tile_free_play_of(info.title()))
            }
        };
        view! { <a class="tile-more" href=address aria-label=spoken>{label}<Icon name="chevron-right" /></a> }
    };
    view! {
        <section class=format!("game-tile {kind}") style=("--accent", info.accent)>
            <a class="tile-daily" href=format!("#/{kind}/daily")>
                <div class="tile-art" aria-hidden="true" inner_html=info.art></div>
                <h2>{info.title()}</h2>
                {move || daily_status(info, dailies)}
                {move || flame(streak.get(), text::home_streak(streak.get()))}
            </a>
            {other_game}
        </section>
    }
    .into_any()
}

fn is_waiting(game: &Summary) -> bool {
    game.started && game.ending.is_none() && game.origin != Origin::Imported
}

fn daily_status(info: &GameInfo, dailies: Dailies) -> AnyView {
    let (icon, status) = match dailies.todays(info.series()) {
        None => (None, text::tile_daily(daily::number(dailies.today.get()))),
        Some(game) if game.is_won() => (Some("check"), info.effort(game.effort)),
        Some(game) if game.is_finished() => (Some("x"), text::tile_lost()),
        Some(_) => (Some("play"), text::tile_finish()),
    };
    view! { <p>{icon.map(|icon| view! { <Icon name=icon /> })}{status}</p> }.into_any()
}
