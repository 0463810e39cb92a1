use leptos::prelude::*;
use parlour_game::{Game, Origin, daily};

use super::Session;
use crate::browser::{sleep, today};
use crate::old_table::catalogue::GameInfo;
use crate::widgets::Icon;
use crate::{Task, format};

/// A named number in the bar, such as the score.
#[component]
pub fn Figure(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <p class="figure">
            <small>{label}</small>" "<b>{children()}</b>
        </p>
    }
}

pub fn view<G: Game>(info: &GameInfo, session: Session<G>, status: AnyView) -> AnyView {
    let variant = || session.with_untracked(|play| info.variant(&play.summary().variant));
    let subtitle = match session.with_untracked(|play| play.record().origin) {
        _ if session.is_replay() => "Replay".to_owned(),
        Origin::Daily(day) if day == today() => format!("Daily {}", daily::number(day)),
        Origin::Daily(day) => format!("Daily of {}", format::date(day)),
        Origin::Retry(_) => "Another try".to_owned(),
        Origin::Imported => "Someone else’s game".to_owned(),
        Origin::Link => "Shared game".to_owned(),
        Origin::Fresh | Origin::Chosen => variant(),
    };
    let clock = (info.timed && !session.is_replay()).then(|| clock(session));
    view! {
        <header class="bar">
            <a class="icon-button" href="#/" aria-label="Home"><Icon name="house" /></a>
            <h1>{info.title}" "<small>{subtitle}</small></h1>
            <div class="figures">{status} {clock}</div>
        </header>
    }
    .into_any()
}

fn clock<G: Game>(session: Session<G>) -> AnyView {
    let shown = RwSignal::new(session.clock_ms());
    Task::new().run(async move {
        loop {
            sleep(1000 - (session.clock_ms() % 1000) as u32).await;
            shown.set(session.clock_ms());
        }
    });
    let time = move || match session.is_over() {
        true => format::clock(session.with(|play| play.record().clock_ms)),
        false => format::clock(shown.get()),
    };
    view! { <Figure label="Time">{time}</Figure> }.into_any()
}
