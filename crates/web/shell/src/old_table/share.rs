use leptos::prelude::*;
use parlour_game::{Game, Origin, Play, daily};
use parlour_protocol::link::Link;

use super::{Screen, Table};
use crate::host::link_to;
use crate::widgets::CopyField;

/// A link that deals this game on any Parlour host. A `chosen` deal stays out of statistics.
pub fn deal_link<G: Game>(deal: G::Deal, chosen: bool) -> String {
    address(&Link::<G> { deal, chosen, moves: None })
}

fn address<G: Game>(link: &Link<G>) -> String {
    link_to(&format!("{}/link/{}", G::KIND, link.encode()))
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    table.session.with_untracked(|play| {
        let (deal, chosen) = (S::shareable(play.deal()), play.record().origin == Origin::Chosen);
        let is_own_result = play.is_over() && !table.session.is_replay();
        let result = is_own_result.then(|| result_text::<S>(play));
        let replay =
            (!play.line().is_empty() && (play.is_over() || S::Game::UNDOABLE)).then(|| {
                address(&Link::<S::Game> { deal: deal.clone(), chosen, moves: Some(play.moves()) })
            });
        let same_game = deal_link::<S::Game>(deal, chosen);
        view! {
            {result.map(|text| view! { <CopyField label="Your result, without spoilers" text /> })}
            <CopyField label="A link to play this same game" text=same_game />
            {replay.map(|text| view! { <CopyField label="A link to watch your moves" text /> })}
        }
        .into_any()
    })
}

fn result_text<S: Screen>(play: &Play<S::Game>) -> String {
    let (summary, kind) = (play.summary(), S::Game::KIND);
    let (name, route) = match summary.daily() {
        Some(day) => (format!("daily {}", daily::number(day)), format!("{kind}/daily/{day}")),
        None => (S::INFO.variant(&summary.variant), kind.to_owned()),
    };
    let help = if summary.helped { " (with help)" } else { "" };
    let (title, body) = (S::INFO.title, S::share_text(play));
    format!("Parlour · {title} · {name}{help}\n{body}\n{}", link_to(&route))
}
