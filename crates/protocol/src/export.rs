//! The export file: all of a player's data as one JSON object.
//!
//! A browser makes and reads it by itself, for guests too. `GET api/export` and `POST api/import`
//! do the same for an account. [`crate::import`] has the rule by which one is taken in.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlour_game::Id;
use serde::{Deserialize, Serialize};

use crate::sync::Changes;

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Export {
    /// The version of the format, which is 1.
    parlour_export: u32,
    /// Unix milliseconds.
    pub exported_at: i64,
    /// The id of the account that it came from. Absent for a guest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub owner: Option<Id>,
    pub data: Changes,
    /// The bytes of each picture in base64, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, String>))]
    picture_bytes: BTreeMap<Id, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("This is not a Parlour export file")]
    NotAnExport,
    #[error("The file was exported by a newer version of Parlour")]
    Newer,
    #[error("The export file is damaged: {0}")]
    Damaged(String),
}

impl Export {
    pub fn new(exported_at: i64, data: Changes) -> Self {
        let picture_bytes = BTreeMap::new();
        Self { parlour_export: VERSION, exported_at, owner: None, data, picture_bytes }
    }

    pub fn add_picture(&mut self, bytes: &[u8]) {
        self.picture_bytes.insert(Id::of_content(bytes), STANDARD.encode(bytes));
    }

    /// `None` if the bytes are missing, or are not those that the id names.
    pub fn picture(&self, id: Id) -> Option<Vec<u8>> {
        decode_picture(id, self.picture_bytes.get(&id)?)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an export is plain data")
    }

    pub fn from_json(text: &str) -> Result<Self, ExportError> {
        #[derive(Deserialize)]
        struct Version {
            parlour_export: u32,
        }

        let text = text.trim_start_matches('\u{FEFF}');
        let damaged = |error: serde_json::Error| ExportError::Damaged(error.to_string());
        match serde_json::from_str::<Version>(text) {
            Ok(version) if version.parlour_export > VERSION => Err(ExportError::Newer),
            Ok(_) => serde_json::from_str(text).map_err(damaged),
            Err(error) if text.contains("\"parlour_export\"") => Err(damaged(error)),
            Err(_) => Err(ExportError::NotAnExport),
        }
    }
}

/// `None` unless the text is the base64 of the bytes that the id names.
pub fn decode_picture(id: Id, text: &str) -> Option<Vec<u8>> {
    STANDARD.decode(text).ok().filter(|bytes| Id::of_content(bytes) == id)
}
