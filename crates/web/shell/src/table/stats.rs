//! A game's statistics, derived from the summaries whenever they are shown.

use leptos::prelude::*;
use parlour_game::{Best, Stats, Streak, VariantKey, counted, daily_streak};

use crate::browser::now;
use crate::catalogue::GameInfo;
use crate::widgets::Empty;
use crate::{Services, format, text};

/// The figures, and the streak of dailies.
fn derive(info: &'static GameInfo) -> Memo<(Stats, Streak)> {
    let games = Services::current().games;
    Memo::new(move |_| {
        games.with_summaries(|summaries| {
            let counted = counted(summaries.values().filter(|game| game.game == info.kind));
            (Stats::of(&counted), daily_streak(&counted, &[info.series()], now()))
        })
    })
}

/// Played, win % and streaks: of wins, or of days after a daily.
#[component]
pub(super) fn StatsRow(info: &'static GameInfo, daily: bool) -> impl IntoView {
    let derived = derive(info);
    move || {
        let (stats, days) = &*derived.read();
        match daily {
            true => row(stats, (text::stats_day_streak(), *days)),
            false => row(stats, (text::stats_streak(), stats.streak)),
        }
    }
}

fn row(stats: &Stats, (streak_label, streak): (String, Streak)) -> AnyView {
    let figures = [
        (text::stats_played(), stats.played),
        (text::stats_win_percent(), stats.win_percent()),
        (streak_label, streak.current),
        (text::stats_best_streak(), streak.best),
    ];
    let figures = figures.map(
        |(label, value)| view! { <div><dt>{label}</dt><dd>{format::number(value)}</dd></div> },
    );
    view! { <dl class="stats-row">{figures}</dl> }.into_any()
}

#[component]
pub fn GameStats(info: &'static GameInfo) -> impl IntoView {
    let derived = derive(info);
    move || {
        let (stats, days) = &*derived.read();
        if stats.played == 0 {
            return view! {
                <Empty icon="chart-no-axes-column" title=text::stats_empty_title()>
                    <p>{text::stats_empty()}</p>
                </Empty>
            }
            .into_any();
        }
        let charts = match info.timed {
            true => bests(info, stats),
            false => stats.bests.iter().map(|it| distribution(info, it)).collect_view().into_any(),
        };
        let helped = (stats.won_with_help > 0).then(|| text::stats_helped(stats.won_with_help));
        view! {
            <div class="stack">
                {row(stats, (text::stats_streak(), stats.streak))}
                <p class="note">{text::stats_dailies(days.current, days.best)}" "{helped}</p>
                {charts}
                <a class="button" href=format!("#/history/{}", info.kind)>{text::stats_history()}</a>
            </div>
        }
        .into_any()
    }
}

/// How many wins took each number of guesses or misses.
fn distribution(info: &GameInfo, (variant, best): (&VariantKey, &Best)) -> AnyView {
    let most_wins = best.efforts.values().copied().max().unwrap_or(1);
    let efforts = || best.efforts.keys().copied();
    let (least, most) = (efforts().min().unwrap_or(0).min(1), efforts().max().unwrap_or(0).max(5));
    let rows = (least..=most).map(|effort| {
        let wins = best.efforts.get(&effort).copied().unwrap_or(0);
        view! { <tr><th scope="row">{format::number(effort)}</th><td>{bar(wins.into(), most_wins.into(), format::number(wins))}</td></tr> }
    });
    view! {
        <table class="bars">
            <caption>{text::stats_caption(info.variant(variant), (info.effort_heading)())}</caption>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// The best time and the fewest moves for each size or mode.
fn bests(info: &GameInfo, stats: &Stats) -> AnyView {
    let slowest = stats.bests.values().map(|best| best.clock_ms).max();
    let Some(slowest) = slowest else { return ().into_any() };
    let most = stats.bests.values().map(|best| best.effort).max().unwrap_or(1);
    let rows = stats.bests.iter().map(|(variant, best)| {
        view! {
            <tr>
                <th scope="row">{info.variant(variant)} {best.helped.then(|| view! { <small>" "{text::stats_with_help()}</small> })}</th>
                <td>{bar(best.clock_ms, slowest, format::clock(best.clock_ms))}</td>
                <td>{bar(best.effort.into(), most.into(), format::number(best.effort))}</td>
            </tr>
        }
    });
    view! {
        <table class="bars">
            <thead>
                <tr><td></td><th scope="col">{text::stats_best_time()}</th><th scope="col">{(info.effort_heading)()}</th></tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn bar(value: u64, longest: u64, label: String) -> AnyView {
    let width = format!("{}%", value * 100 / longest.max(1));
    view! { <span class="bar-fill" class:none=value == 0 style:width=width>{label}</span> }
        .into_any()
}
