//! Which game a route means.
//!
//! | Route after the game's name | Game |
//! | --- | --- |
//! | nothing | the unfinished one played last, or a new one |
//! | `daily`, `daily/<date>` | that day's daily |
//! | `game/<id>` | a stored game |
//! | `link/<payload>` | a shared deal or replay |

use parlour_client::session::{OpenError, Opened};
use parlour_game::{Day, Game, Id, Origin, Play};

use super::screen::{Dealer, Screen};
use super::state::Room;
use super::wording::NoGame;
use crate::browser::today;
use crate::text;

type Attempt<T, S> = Result<T, NoGame<<S as Dealer>::Error>>;

/// `pinned` is the game that this entry of the history showed before.
///
/// An address that opens nothing is explained, and the player gets the usual game instead.
pub async fn open<S: Screen>(
    room: Room<S>,
    path: &[String],
    pinned: Option<Id>,
) -> Attempt<Opened<S::Game>, S> {
    if let Some(id) = pinned
        && let Some(play) = room.opener().reloaded(id, path == ["daily"]).await
    {
        return Ok(Opened::Own(play));
    }
    // The game that has just left the table may still be on its way to the store.
    room.games().finish_saves().await;
    if !path.is_empty() {
        match addressed(room, path).await {
            Ok(opened) => return Ok(opened),
            Err(error) => room.services.notices.warn(error.to_string()),
        }
    }
    // Where storage fails, the page has said so, and a new game can be played all the same.
    if let Ok(Some(play)) = room.opener().waiting().await {
        return Ok(Opened::Own(play));
    }
    let dealt = room.screen.deal().await.map_err(NoGame::Deal)?;
    Ok(Opened::Own(room.opener().begin(dealt)?))
}

async fn addressed<S: Screen>(room: Room<S>, path: &[String]) -> Attempt<Opened<S::Game>, S> {
    let parts: Vec<&str> = path.iter().map(String::as_str).collect();
    let opened = match parts[..] {
        ["daily"] => Opened::Own(daily(room, today()).await?),
        ["daily", date] => Opened::Own(daily(room, read(date)?).await?),
        ["game", id] => return Ok(Opened::Own(room.opener().stored(read(id)?).await?)),
        ["link", ..] => room.opener().linked(&parts[1..].concat(), S::shareable).await?,
        _ => {
            let dealt = room.screen.deal_for(path).await.map_err(NoGame::Deal)?;
            let dealt = dealt.ok_or(OpenError::NoSuchAddress)?;
            Opened::Own(room.opener().resume_or_begin(dealt, S::resumes).await?)
        }
    };
    if let Opened::Own(play) = &opened
        && !matches!(play.record().origin, Origin::Daily(_))
        && !play.is_started()
        && room.begun_game_apart_from(play.record().id).is_some()
    {
        room.services.notices.toast(text::open_other_game_kept());
    }
    Ok(opened)
}

pub async fn daily<S: Screen>(room: Room<S>, day: Day) -> Result<Play<S::Game>, OpenError> {
    let path = format!("{}/daily.txt", S::Game::KIND);
    room.opener().daily(day, async { room.services.files.data(&path).await.ok() }).await
}

fn read<T: std::str::FromStr>(part: &str) -> Result<T, OpenError> {
    part.parse().map_err(|_| OpenError::NoSuchAddress)
}

/// The address that a game on the table has.
pub fn route_of<G: Game>(origin: Origin) -> String {
    match origin {
        Origin::Daily(day) if day == today() => format!("{}/daily", G::KIND),
        Origin::Daily(day) => format!("{}/daily/{day}", G::KIND),
        _ => G::KIND.to_owned(),
    }
}
