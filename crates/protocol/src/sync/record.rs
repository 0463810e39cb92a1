use parlour_game::{Header, RecordError};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A record as the text that its device wrote, so that unknown kinds and versions pass untouched.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(value_type = Object))]
#[serde(transparent)]
pub struct RecordJson(Box<RawValue>);

impl RecordJson {
    /// Checks only that it is JSON.
    pub fn new(json: String) -> Result<Self, RecordError> {
        RawValue::from_string(json).map(Self).map_err(|e| RecordError::Damaged(e.to_string()))
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    pub fn into_string(self) -> String {
        Box::<str>::from(self.0).into()
    }

    pub fn header(&self) -> Result<Header, RecordError> {
        Header::from_json(self.as_str())
    }
}

impl PartialEq for RecordJson {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}
