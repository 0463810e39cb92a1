//! A month of dailies, and the puzzles of the chosen day.

use std::collections::BTreeMap;

use leptos::prelude::*;
use parlour_game::{Day, Summary, counted, daily, daily_streak};
use parlour_web_shell::browser::{now, today};
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::format;
use parlour_web_shell::store::games::with_summaries;
use parlour_web_shell::widgets::{Icon, Page};

use crate::screens::GAMES;

/// The result that counts, for each day and game.
type Results = BTreeMap<(Day, String), Summary>;

#[derive(Clone, Copy)]
struct Calendar {
    games: Memo<Vec<&'static GameInfo>>,
    results: Memo<Results>,
    chosen_day: RwSignal<Day>,
}

pub fn view(game: Option<&'static GameInfo>) -> AnyView {
    let filter = RwSignal::new(game);
    let calendar = Calendar {
        games: Memo::new(move |_| filter.get().map_or(GAMES.to_vec(), |game| vec![game])),
        results: Memo::new(|_| results()),
        chosen_day: RwSignal::new(today()),
    };
    let month = RwSignal::new(first_of_month(today()));
    let title = move || format::month(month.get());
    let turn = move |label: &'static str, icon, days: i64| {
        let target = move || first_of_month(month.get().plus(days));
        let is_shut = move || !(daily::FIRST_DAY..=today()).contains(&target());
        let go = move |_| {
            if !is_shut() {
                month.set(target());
            }
        };
        view! {
            <button class="icon-button" aria-label=label aria-disabled=move || is_shut().then_some("true") on:click=go>
                <Icon name=icon />
            </button>
        }
    };
    view! {
        <Page title="Daily puzzles">
            {super::game_filter(filter)}
            <section class="sheet calendar">
                <div class="calendar-head">
                    {turn("Previous month", "chevron-left", -1)}
                    <h2 aria-live="polite">{title}</h2>
                    {turn("Next month", "chevron-right", 31)}
                </div>
                {move || calendar.month(month.get())}
                <p class="note">{move || calendar.streak()}</p>
            </section>
            {move || calendar.puzzles()}
        </Page>
    }
    .into_any()
}

fn results() -> Results {
    with_summaries(|summaries| {
        let dailies = counted(summaries.values().filter(|game| game.daily().is_some()));
        let keyed = |game: &Summary| Some(((game.daily()?, game.game.clone()), game.clone()));
        dailies.into_iter().filter_map(keyed).collect()
    })
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i64::from(day.date().day()))
}

impl Calendar {
    fn result(self, day: Day, game: &GameInfo) -> Option<Summary> {
        self.results.read().get(&(day, game.kind.to_owned())).cloned()
    }

    fn streak(self) -> String {
        let series: Vec<_> = self.games.read().iter().map(|game| game.series()).collect();
        let results = self.results.read();
        let streak = daily_streak(&results.values().collect::<Vec<_>>(), &series, now());
        if streak.best == 0 {
            let what = if series.len() > 1 { "all four" } else { "it" };
            return format!(
                "Win {what} on the day to start a streak. Past days can be played too."
            );
        }
        let what = if series.len() > 1 { "All four won" } else { "Won" };
        let days = format::count(streak.current, ["day", "days"]);
        format!(
            "{what} {days} in a row, best {}. A past day fills the calendar, not the streak.",
            streak.best
        )
    }

    fn month(self, first: Day) -> AnyView {
        let names = format::weekday_initials()
            .map(|name| view! { <small aria-hidden="true">{name}</small> });
        let blanks = (0..format::weekday_index(first)).map(|_| view! { <span></span> });
        let days =
            (0..first.date().days_in_month()).map(|index| self.day(first.plus(index.into())));
        view! { <div class="month">{names} {blanks.collect_view()} {days.collect_view()}</div> }
            .into_any()
    }

    fn day(self, day: Day) -> AnyView {
        let games = self.games.get();
        let won = |game: &GameInfo| self.result(day, game).map(|result| result.is_won());
        let wins = games.iter().filter(|game| won(game) == Some(true)).count();
        let pips = games.iter().map(|game| {
            view! { <i class=game.kind class:won=won(game) == Some(true) class:lost=won(game) == Some(false)></i> }
        });
        view! {
            <button
                class="day"
                aria-label=format!("{}: {wins} of {} won", format::date(day), games.len())
                aria-pressed=move || (self.chosen_day.get() == day).to_string()
                aria-current=(day == today()).then_some("date")
                disabled={day > today()}
                on:click=move |_| self.chosen_day.set(day)
            >
                {day.date().day()}
                <span class="pips">{pips.collect_view()}</span>
            </button>
        }
        .into_any()
    }

    fn puzzles(self) -> AnyView {
        let day = self.chosen_day.get();
        let rows = self.games.get().into_iter().map(|game| {
            let result = self.result(day, game);
            let won = result.as_ref().is_some_and(Summary::is_won);
            let (icon, status) = match result {
                Some(it) if won => {
                    ("check", format!("Won, {}", game.result(it.effort, it.clock_ms)))
                }
                Some(_) => ("x", "Lost".to_owned()),
                None => ("play", "Waiting for you".to_owned()),
            };
            view! {
                <li class=game.kind>
                    <a class="row" href=format!("#/{}/daily/{day}", game.kind)>
                        <span class="badge" class:won=won><Icon name=icon /></span>
                        <span class="row-text">{game.title()}<small>{status}</small></span>
                        <Icon name="chevron-right" />
                    </a>
                </li>
            }
        });
        view! {
            <section class="sheet calendar-day">
                <h2>{format::date(day)}" "<small>"no. "{daily::number(day)}</small></h2>
                <ul class="rows">{rows.collect_view()}</ul>
            </section>
        }
        .into_any()
    }
}
