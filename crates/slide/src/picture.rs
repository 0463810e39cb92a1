use std::fmt;
use std::str::FromStr;

use parlour_game::Id;
use serde::{Deserialize, Serialize};

use crate::Error;

/// What the tiles show. It is stored as a bundled picture's key, or as an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Picture {
    Bundled(Bundled),
    /// One of the player's own, named by its content.
    Own(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bundled {
    Citrus,
    Bee,
    Bridge,
    Coffee,
    Cat,
    Astronaut,
}

impl Bundled {
    pub const ALL: [Self; 6] =
        [Self::Citrus, Self::Bee, Self::Bridge, Self::Coffee, Self::Cat, Self::Astronaut];

    /// What it is stored as, and the name of its file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Citrus => "citrus",
            Self::Bee => "bee",
            Self::Bridge => "bridge",
            Self::Coffee => "coffee",
            Self::Cat => "cat",
            Self::Astronaut => "astronaut",
        }
    }
}

impl From<Bundled> for Picture {
    fn from(bundled: Bundled) -> Self {
        Self::Bundled(bundled)
    }
}

impl FromStr for Picture {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Bundled::ALL.into_iter().find(|bundled| bundled.key() == text) {
            Some(bundled) => Ok(Self::Bundled(bundled)),
            None => text.parse().map(Self::Own).map_err(|_| Error::UnknownPicture(text.to_owned())),
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bundled(bundled) => f.write_str(bundled.key()),
            Self::Own(id) => id.fmt(f),
        }
    }
}

impl TryFrom<String> for Picture {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        picture.to_string()
    }
}
