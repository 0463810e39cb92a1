use parlour_game::Id;
use parlour_words::{CustomList, Entry};
use serde::{Deserialize, Serialize};

/// A list that anyone who knows its code can play.
///
/// `PUT api/lists/{id}/share` shares a synced list and answers with this; `DELETE` there ends the
/// link for good. `GET api/shares` lists the player's own, and `GET api/published` those that an
/// admin has offered to everyone by `PUT api/admin/published/{code}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Share {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub code: Id,
    /// The list's id, told to its owner only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub list: Option<Id>,
    pub name: String,
    pub words: u32,
    pub published: bool,
}

/// The answer to `GET api/shared/{code}`, which needs no account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SharedList {
    /// What a deal stores of the list. Its `id` is the code, by which a game reaches the report.
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub list: CustomList,
    /// Who sees the results of players who are logged in. Tell them so before they play.
    /// Absent for a list that belongs to the server.
    pub owner: Option<String>,
    /// Each has a `word`, and may have a `clue` and a `category`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Object>))]
    pub entries: Vec<Entry>,
}

/// The answer to `GET api/lists/{id}/report`, for the list's owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ListReport {
    /// By name.
    pub players: Vec<PlayerResult>,
    /// The most missed first.
    pub words: Vec<WordResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerResult {
    pub name: String,
    /// Finished games.
    pub played: u32,
    pub won: u32,
    /// Games that the player began and has left unfinished.
    pub unfinished: u32,
    /// Each word that the player lost a game on.
    pub missed: Vec<String>,
    /// Unix milliseconds.
    pub last_played_at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WordResult {
    pub word: String,
    pub played: u32,
    pub missed: u32,
}
