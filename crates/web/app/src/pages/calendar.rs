//! `calendar[/<game>][/<date>]`: a month of dailies, and the puzzles of the chosen day.

use leptos::prelude::*;
use parlour_game::{Day, Streak, counted, daily, daily_streak};
use parlour_web_shell::browser::{now, today};
use parlour_web_shell::format;
use parlour_web_shell::widgets::Page;

use super::filter::{GameFilter, keep_in_address};
use super::month::Calendar;
use super::results::Row;
use crate::text;

pub fn view(route: &[String]) -> AnyView {
    let filter = GameFilter::from_route(route);
    let is_out = |day: &Day| (daily::FIRST_DAY..=today()).contains(day);
    let day = route.iter().find_map(|part| part.parse().ok()).filter(is_out);
    let calendar = Calendar::new(filter, day.unwrap_or_else(today));
    keep_in_address("calendar", move || {
        vec![filter.kind().map(str::to_owned), Some(calendar.chosen_day.get().to_string())]
    });
    view! {
        <Page title=text::calendar_title()>
            {filter.view()}
            <section class="sheet calendar">
                {calendar.month()}
                <p class="note">{move || streak(calendar)}</p>
            </section>
            {move || puzzles(calendar)}
        </Page>
    }
    .into_any()
}

fn streak(Calendar { filter, begun, .. }: Calendar) -> String {
    let series: Vec<_> = filter.games().iter().map(|game| game.series()).collect();
    let Streak { current, best } = daily_streak(&counted(begun.read().values()), &series, now());
    match (filter.kind(), best) {
        (None, 0) => text::calendar_no_streak_of_all(),
        (Some(_), 0) => text::calendar_no_streak(),
        (None, _) => text::calendar_streak_of_all(current, best),
        (Some(_), _) => text::calendar_streak(current, best),
    }
}

fn puzzles(calendar: Calendar) -> AnyView {
    let day = calendar.chosen_day.get();
    let rows = calendar.dailies(day).into_iter().map(|(info, game)| {
        let address = format!("#/{}/daily/{day}", info.kind);
        let (title, game) = (info.title(), game.as_ref());
        Row { info, address, title, game, after_result: ().into_any() }.view()
    });
    view! {
        <section class="sheet calendar-day">
            <h2>{format::date(day)}" "<small>{text::calendar_number(daily::number(day))}</small></h2>
            <ul class="rows">{rows.collect_view()}</ul>
        </section>
    }
    .into_any()
}
