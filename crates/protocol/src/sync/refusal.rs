use serde::{Deserialize, Serialize};

/// One item that the server will never take. Keep it on the device, and do not send it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Refusal {
    pub kind: ItemKind,
    /// The id of a record, picture or list, the name of a setting, or a word.
    pub key: String,
    pub cause: RefusalCause,
    /// The cause in detail, in English.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Record,
    Setting,
    Picture,
    List,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCause {
    /// The record is damaged, or does not replay.
    BadRecord,
    /// The record, or its stored copy, is of a format too new to merge.
    NewerRecord,
    TooLarge,
    LongName,
    /// It is no word, or its clue or category is too long.
    BadWord,
    /// Some of the list's words did not fit.
    ListFull,
    /// The picture's bytes are missing, damaged or of no known type.
    BadPicture,
}
