//! The lid of the box: today's four puzzles.

use leptos::html::Main;
use leptos::prelude::*;
use parlour_game::{Day, Streak, Summary, counted, daily, daily_streak};
use parlour_web_shell::browser::{listen, now, sleep, today};
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::look::LookSettings;
use parlour_web_shell::store::games::{latest, with_summaries};
use parlour_web_shell::widgets::{Dialog, Icon, focused};
use parlour_web_shell::{Task, format, host};

use crate::offline::OfflineStatus;

use crate::screens::GAMES;

pub fn view() -> AnyView {
    document().set_title("Parlour");
    let day = follow_the_date();
    let (main, settings_open) = (focused::<Main>(), RwSignal::new(false));
    let date = move || {
        let day = day.get();
        format::weekday_and_date(day)
    };
    let tiles = GAMES.iter().map(|info| tile(info, info.art, day));
    let all_four = streak(GAMES.iter().map(|game| game.series()).collect(), day);
    let account = || match host::server() {
        Some(server) => server.player.unwrap_or_else(|| "Log in".into()),
        None => "Your data".into(),
    };
    view! {
        <div class="home">
            <header>
                <div class="logo" aria-hidden="true" inner_html=include_str!("../assets/icon.svg")></div>
                <h1>"Parlour"<small>{date}</small></h1>
                {move || flame(all_four.get(), " with all four won")}
                <button class="icon-button" aria-label="Settings" on:click=move |_| settings_open.set(true)>
                    <Icon name="settings" />
                </button>
            </header>
            <main class="game-tiles" aria-label="Today’s games" tabindex="-1" node_ref=main>
                {tiles.collect_view()}
            </main>
            <footer>
                <nav class="dock" aria-label="More">
                    <a href="#/calendar"><Icon name="calendar" />"Calendar"</a>
                    <a href="#/stats"><Icon name="chart-no-axes-column" />"Stats"</a>
                    <a href="#/lists"><Icon name="list" />"Word lists"</a>
                    <a href="#/account"><Icon name="user" /><span>{account}</span></a>
                    <a href="#/about"><Icon name="info" />"About"</a>
                </nav>
                <OfflineStatus />
            </footer>
            {move || settings_open.get().then(|| view! {
                <Dialog title="Settings" on_close=move |()| settings_open.set(false)><LookSettings /></Dialog>
            })}
        </div>
    }
    .into_any()
}

/// Today, even on a page that is left open overnight.
fn follow_the_date() -> Memo<Day> {
    let day = RwSignal::new(today());
    listen(&document(), "visibilitychange", move |_| day.set(today()));
    Task::new().run(async move {
        loop {
            sleep(20_000).await;
            day.set(today());
        }
    });
    Memo::new(move |_| day.get())
}

fn streak(series: Vec<daily::Series>, day: Memo<Day>) -> Memo<Streak> {
    Memo::new(move |_| {
        day.track();
        with_summaries(|summaries| {
            let dailies = summaries.values().filter(|game| game.daily().is_some());
            daily_streak(&counted(dailies), &series, now())
        })
    })
}

fn flame(streak: Streak, of_what: &'static str) -> Option<AnyView> {
    let days = format!("{} in a row{of_what}", format::count(streak.current, ["day", "days"]));
    (streak.current > 0).then(|| {
        view! {
            <span class="streak" role="img" title=days.clone() aria-label=days.clone()>
                <Icon name="flame" />{streak.current}
            </span>
        }
        .into_any()
    })
}

fn tile(info: &'static GameInfo, art: &'static str, day: Memo<Day>) -> AnyView {
    let kind = info.kind;
    let days = streak(vec![info.series()], day);
    let status = move || {
        let day = day.get();
        let played = latest(kind, |game| game.daily() == Some(day) && game.started);
        let (icon, text) = daily_status(info, day, played);
        view! { {icon.map(|icon| view! { <Icon name=icon /> })} {text} }
    };
    let other_game = move || {
        let today = day.get();
        let waits =
            |game: &Summary| game.started && game.ending.is_none() && game.daily() != Some(today);
        let (route, label) = match latest(kind, waits) {
            Some(game) => (format!("#/{kind}/game/{}", game.id), "Continue"),
            None => (format!("#/{kind}"), "Free play"),
        };
        view! {
            <a class="tile-more" href=route aria-label=format!("{label}: {}", info.title())>
                {label}<Icon name="chevron-right" />
            </a>
        }
    };
    view! {
        <section class=format!("game-tile {kind}")>
            <a class="tile-daily" href=format!("#/{kind}/daily")>
                <div class="tile-art" aria-hidden="true" inner_html=art></div>
                <h2>{info.title()}</h2>
                <p>{status}</p>
                {move || flame(days.get(), "")}
            </a>
            {other_game}
        </section>
    }
    .into_any()
}

fn daily_status(
    info: &GameInfo,
    day: Day,
    played: Option<Summary>,
) -> (Option<&'static str>, String) {
    match played {
        None => (None, format!("Today’s daily, no. {}", daily::number(day))),
        Some(game) if game.is_won() => (Some("check"), info.effort(game.effort)),
        Some(game) if game.is_finished() => (Some("x"), "Not today".into()),
        Some(_) => (Some("play"), "Finish today’s".into()),
    }
}
