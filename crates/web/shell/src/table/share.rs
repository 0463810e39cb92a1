use leptos::prelude::*;
use parlour_game::{Game, Origin, Play, daily};
use parlour_protocol::link::Link;

use super::screen::{Commentary, Screen};
use super::state::Table;
use crate::widgets::CopyField;
use crate::{Services, text};

/// A link that deals this game on any Parlour host. A `chosen` deal stays out of statistics.
pub fn deal_link<G: Game>(services: Services, deal: G::Deal, chosen: bool) -> String {
    address(services, &Link::<G> { deal, chosen, moves: None })
}

fn address<G: Game>(services: Services, link: &Link<G>) -> String {
    services.host.link_to(&format!("{}/link/{}", G::KIND, link.encode()))
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let (services, session, game) = (table.room.services, table.seat.session, table.summary());
    let is_own = !session.is_replay() && game.origin != Origin::Imported;
    let replay_label = match (is_own, game.shown) {
        (false, _) => text::share_replay_of_others(),
        (true, true) => text::share_replay_shown(),
        (true, false) => text::share_replay(),
    };
    session.with_untracked(|play| {
        let (deal, chosen) = (S::shareable(play.deal()), game.origin == Origin::Chosen);
        let result = (is_own && play.is_over()).then(|| result_text(table, play));
        let replay =
            (!play.line().is_empty() && (play.is_over() || S::Game::UNDOABLE)).then(|| {
                address(
                    services,
                    &Link::<S::Game> { deal: deal.clone(), chosen, moves: Some(play.moves()) },
                )
            });
        let same_game = deal_link::<S::Game>(services, deal, chosen);
        let would_help = replay.is_some() && is_own && !play.is_over() && !game.helped;
        view! {
            {result.map(|text| view! { <CopyField label=text::share_result() text /> })}
            <CopyField label=text::share_deal() text=same_game />
            {replay.map(|text| view! { <CopyField label=replay_label text /> })}
            {would_help.then(|| view! { <p class="note">{text::share_replay_is_help()}</p> })}
        }
        .into_any()
    })
}

fn result_text<S: Screen>(table: Table<S>, play: &Play<S::Game>) -> String {
    let (game, kind) = (play.summary(), S::Game::KIND);
    let (name, route) = match game.daily() {
        Some(day) => (text::share_daily(daily::number(day)), format!("{kind}/daily/{day}")),
        None => (S::INFO.variant(&game.variant), kind.to_owned()),
    };
    let name = match game.origin {
        _ if game.shown => text::share_shown(name),
        Origin::Retry(_) => text::share_retry(name),
        _ if game.helped => text::share_helped(name),
        _ => name,
    };
    let link = table.room.services.host.link_to(&route);
    [text::share_heading(S::INFO.title(), name), table.board.share_text(play), link].join("\n")
}
