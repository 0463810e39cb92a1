//! Who is playing on this device. Which database is open follows from it.

use parlour_game::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: Id,
    pub name: String,
    /// The login ends with the browser, so each page must ask the server before it shows anything.
    pub on_shared_device: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    #[default]
    Guest,
    /// Logged in, and yet to say whether the games on this device are theirs.
    Arriving(Player),
    /// The server may be out of reach.
    Member(Player),
    /// A guest, but the server is yet to be told so. Only it can end the session.
    Leaving,
}

/// What can change an [`Identity`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    PageLoaded,
    /// The server has said whose session this browser holds, if anyone's.
    ServerSays(Option<Player>),
    LoggedIn(Player),
    Arrived,
    LoggedOut,
}

impl Identity {
    pub fn after(self, step: Step) -> Self {
        use Identity::{Arriving, Guest, Leaving, Member};
        match (self, step) {
            // Whoever left a login half done may have walked away from it.
            (Arriving(_), Step::PageLoaded) => Leaving,
            (Arriving(player), Step::Arrived) => Member(player),
            (Arriving(_) | Member(_), Step::LoggedOut) => Leaving,
            (Member(held), Step::ServerSays(Some(player)) | Step::LoggedIn(player))
                if held.id == player.id =>
            {
                Member(player)
            }
            // Someone else arrives only from the guest's database, at the next page load.
            (Member(_), Step::ServerSays(_) | Step::LoggedIn(_)) => Guest,
            (_, Step::ServerSays(None)) => Guest,
            (Leaving, Step::ServerSays(Some(_))) => Leaving,
            (_, Step::ServerSays(Some(player)) | Step::LoggedIn(player)) => Arriving(player),
            (unchanged, Step::PageLoaded | Step::Arrived | Step::LoggedOut) => unchanged,
        }
    }

    /// Whose database is open, or `None` for the guest's.
    pub fn member(&self) -> Option<&Player> {
        match self {
            Self::Member(player) => Some(player),
            Self::Guest | Self::Arriving(_) | Self::Leaving => None,
        }
    }
}
