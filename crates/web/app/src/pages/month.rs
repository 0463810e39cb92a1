//! A month's days, each with a mark for each of its dailies.

use std::collections::BTreeMap;

use leptos::prelude::*;
use parlour_game::{Day, Summary, daily, standing_dailies};
use parlour_web_shell::browser::today;
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, format};

use super::filter::GameFilter;
use crate::text;

#[derive(Clone, Copy)]
pub struct Calendar {
    pub filter: GameFilter,
    /// Its month is the one on view.
    pub chosen_day: RwSignal<Day>,
    /// By day and series.
    pub begun: Memo<BTreeMap<(Day, String), Summary>>,
}

impl Calendar {
    pub fn new(filter: GameFilter, chosen_day: Day) -> Self {
        let games = Services::current().games;
        let begun = Memo::new(move |_| {
            games.with_summaries(|all| {
                let dailies = standing_dailies(all.values()).into_iter();
                dailies.map(|((series, day), game)| ((day, series.into()), game.clone())).collect()
            })
        });
        Self { filter, chosen_day: RwSignal::new(chosen_day), begun }
    }

    /// The games on view that had a daily on `day`, each with the player's try at it.
    pub fn dailies(self, day: Day) -> Vec<(&'static GameInfo, Option<Summary>)> {
        let begun = self.begun.read();
        let games = self.filter.games().into_iter().filter(|game| game.series().since <= day);
        games.map(|game| (game, begun.get(&(day, game.series().key.into())).cloned())).collect()
    }

    pub fn month(self) -> AnyView {
        let first = Memo::new(move |_| first_of_month(self.chosen_day.get()));
        let previous = move || first.get().plus(-1);
        let next = move || first.get().plus(first.get().date().days_in_month().into());
        view! {
            <div class="calendar-head">
                {self.turn(text::calendar_previous(), "chevron-left", Signal::derive(previous))}
                <h2 aria-live="polite">{move || format::month(first.get())}</h2>
                {self.turn(text::calendar_next(), "chevron-right", Signal::derive(next))}
            </div>
            {move || self.days(first.get())}
        }
        .into_any()
    }

    fn turn(self, label: String, icon: &'static str, target: Signal<Day>) -> AnyView {
        let is_shut = move || !(daily::FIRST_DAY..=today()).contains(&target.get());
        let go = move |_| {
            if !is_shut() {
                self.chosen_day.set(target.get());
            }
        };
        view! {
            <button class="icon-button" aria-label=label aria-disabled=move || is_shut().then_some("true") on:click=go>
                <Icon name=icon />
            </button>
        }
        .into_any()
    }

    fn days(self, first: Day) -> AnyView {
        let names = format::weekday_initials()
            .map(|name| view! { <small aria-hidden="true">{name}</small> });
        let blanks = (0..format::weekday_index(first)).map(|_| view! { <span></span> });
        let days =
            (0..first.date().days_in_month()).map(|index| self.day(first.plus(index.into())));
        view! { <div class="month">{names} {blanks.collect_view()} {days.collect_view()}</div> }
            .into_any()
    }

    fn day(self, day: Day) -> AnyView {
        let dailies = self.dailies(day);
        let is_won = |game: &Option<Summary>| game.as_ref().is_some_and(Summary::is_won);
        let wins = dailies.iter().filter(|(_, game)| is_won(game)).count();
        let pips = dailies.iter().map(|(info, game)| {
            let is_lost = !is_won(game) && game.as_ref().is_some_and(Summary::is_finished);
            view! { <i style=("--accent", info.accent) class:won=is_won(game) class:lost=is_lost></i> }
        });
        view! {
            <button
                class="day"
                aria-label=text::calendar_day(format::date(day), wins, dailies.len())
                aria-pressed=move || (self.chosen_day.get() == day).to_string()
                aria-current=(day == today()).then_some("date")
                disabled={day > today()}
                on:click=move |_| self.chosen_day.set(day)
            >
                {format::number(day.date().day())}
                <span class="pips">{pips.collect_view()}</span>
            </button>
        }
        .into_any()
    }
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i64::from(day.date().day()))
}
