//! Which game a route means.
//!
//! | Route after the game's name | Game |
//! | --- | --- |
//! | nothing | the unfinished one played last, or a new one |
//! | `daily`, `daily/<date>` | that day's daily |
//! | `game/<id>` | a stored game |
//! | `link/<payload>` | a shared deal or replay |

use leptos::prelude::untrack;
use parlour_game::{Action, Day, Game, Id, Moment, Origin, Play, Summary, daily};
use parlour_protocol::link::Link;

use super::{Dealt, Screen};
use crate::browser::{data_file, now, now_ms, random_id, today};
use crate::route;
use crate::store::games;
use crate::widgets::warn;

pub enum Opened<G: Game> {
    Own(Play<G>),
    Replay(Play<G>),
}

pub async fn open<S: Screen>(screen: S, path: &[String]) -> Result<Opened<S::Game>, String> {
    if let Some(id) = route::History::pinned()
        && let Some(play) = games::load(id).await
    {
        return Ok(Opened::Own(play));
    }
    let parts: Vec<&str> = path.iter().map(String::as_str).collect();
    let wanted = match parts[..] {
        [] => return current(screen).await.map(Opened::Own),
        ["daily"] => return daily(today()).await.map(Opened::Own),
        ["daily", date] => past_daily(date).await.map(Opened::Own),
        ["game", id] => stored(id).await.map(Opened::Own),
        ["link", ..] => linked(&parts[1..].concat()),
        _ => screen.deal_for(path).await.and_then(begin).map(Opened::Own),
    };
    match wanted {
        Ok(opened) => Ok(opened),
        Err(cause) => {
            warn(cause);
            current(screen).await.map(Opened::Own)
        }
    }
}

pub fn begin<G: Game>(Dealt { deal, origin }: Dealt<G>) -> Result<Play<G>, String> {
    Play::new(random_id(), now(), origin, deal).map_err(|error| error.to_string())
}

/// A new game with some moves already made.
pub fn begin_after<G: Game>(dealt: Dealt<G>, moves: Vec<G::Move>) -> Result<Play<G>, String> {
    let mut play = begin(dealt)?;
    let now = Moment { unix_ms: now_ms(), clock_ms: 0 };
    for mv in moves {
        play.act(Action::Move(mv), now).map_err(|error| error.to_string())?;
    }
    Ok(play)
}

/// The game that waits behind the game's plain route. Dailies wait apart from it.
pub fn unfinished<G: Game>() -> Option<Summary> {
    latest::<G>(|game| {
        game.ending.is_none() && game.daily().is_none() && game.origin != Origin::Imported
    })
}

fn latest<G: Game>(wanted: impl Fn(&Summary) -> bool) -> Option<Summary> {
    untrack(|| games::latest(G::KIND, wanted))
}

async fn current<S: Screen>(screen: S) -> Result<Play<S::Game>, String> {
    while let Some(game) = unfinished::<S::Game>() {
        // A game that fails to load leaves the summaries, unless the storage itself has failed.
        match games::load(game.id).await {
            Some(play) => return Ok(play),
            None if unfinished::<S::Game>() == Some(game) => break,
            None => {}
        }
    }
    begin(screen.deal().await?)
}

async fn daily<G: Game>(day: Day) -> Result<Play<G>, String> {
    let is_wanted = |game: &Summary| game.daily() == Some(day);
    let played = latest::<G>(|game| is_wanted(game) && game.started);
    if let Some(game) = played.or_else(|| latest::<G>(is_wanted))
        && let Some(play) = games::load(game.id).await
    {
        return Ok(play);
    }
    let bank = data_file(&format!("{}/daily.txt", G::KIND)).await?;
    let deal = daily::deal::<G>(&bank, day).map_err(|error| error.to_string())?;
    begin(Dealt { deal, origin: Origin::Daily(day) })
}

async fn past_daily<G: Game>(date: &str) -> Result<Play<G>, String> {
    let day: Day = date.parse().map_err(|error| format!("{error}."))?;
    // Flying west can turn a daily that was begun into tomorrow's.
    let is_begun = latest::<G>(|game| game.daily() == Some(day)).is_some();
    if day > today() && !is_begun {
        return Err(format!("The daily for {} is not out yet.", crate::format::date(day)));
    }
    daily(day).await
}

async fn stored<G: Game>(id: &str) -> Result<Play<G>, String> {
    let missing = || "That game is not on this device.".to_owned();
    let id: Id = id.parse().map_err(|_| missing())?;
    games::load(id).await.ok_or_else(missing)
}

fn linked<G: Game>(payload: &str) -> Result<Opened<G>, String> {
    let link = Link::<G>::decode(payload).map_err(|error| error.to_string())?;
    let origin = if link.chosen { Origin::Chosen } else { Origin::Link };
    let dealt = Dealt { deal: link.deal, origin };
    let opened = match link.moves {
        None => begin(dealt).map(Opened::Own),
        Some(moves) => begin_after(dealt, moves).map(Opened::Replay),
    };
    opened.map_err(|cause| format!("This link does not hold a valid game: {cause}"))
}
