use leptos::prelude::*;
use parlour_game::{Game, Origin, daily};

use super::seat::Session;
use crate::browser::{sleep, today};
use crate::catalogue::GameInfo;
use crate::widgets::Icon;
use crate::{Task, format, text};

/// A named number in the bar, such as the score.
#[component]
pub fn Figure(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <p class="figure">
            <small>{label}</small>" "<b>{children()}</b>
        </p>
    }
}

pub fn view<G: Game>(info: &GameInfo, session: Session<G>, status: AnyView) -> AnyView {
    let subtitle = match session.origin() {
        _ if session.is_replay() => text::bar_replay(),
        Origin::Daily(day) if day == today() => text::bar_daily(daily::number(day)),
        Origin::Daily(day) => text::bar_past_daily(format::date(day)),
        Origin::Retry(_) => text::bar_retry(),
        Origin::Imported => text::bar_imported(),
        Origin::Link => text::bar_shared(),
        Origin::Fresh | Origin::Chosen => {
            session.with_untracked(|play| info.variant(&play.summary().variant))
        }
    };
    let clock = (info.timed && !session.is_replay()).then(|| clock(session));
    view! {
        <header class="bar">
            <a class="icon-button" href="#/" aria-label=text::home()><Icon name="house" /></a>
            <h1>{info.title()}" "<small>{subtitle}</small></h1>
            <div class="figures">{status} {clock}</div>
        </header>
    }
    .into_any()
}

fn clock<G: Game>(session: Session<G>) -> AnyView {
    let tick = Trigger::new();
    Task::new().run(async move {
        loop {
            sleep(1000 - (session.clock_ms() % 1000) as u32).await;
            tick.notify();
        }
    });
    let time = Memo::new(move |_| {
        tick.track();
        format::clock(match session.is_over() {
            true => session.with(|play| play.record().clock_ms),
            false => session.clock_ms(),
        })
    });
    view! { <Figure label=text::bar_time()>{time}</Figure> }.into_any()
}
