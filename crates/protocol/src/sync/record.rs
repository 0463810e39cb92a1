use parlour_game::{Header, Id, Merge, RawRecord, RecordError, merge};
use serde::{Deserialize, Serialize};
use serde_json::Value;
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

    /// Keeps the fields that this release does not know.
    fn renamed(&self, id: Id, fork_of: Option<Id>) -> Option<Self> {
        let mut record: Value = serde_json::from_str(self.as_str()).ok()?;
        let fields = record.as_object_mut()?;
        fields.insert("id".into(), id.to_string().into());
        fields.insert("fork_of".into(), fork_of?.to_string().into());
        Self::new(record.to_string()).ok()
    }
}

impl PartialEq for RecordJson {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

/// Merges two copies of one record. The server's copy keeps the id, on every device alike:
///
/// - `Unchanged`: keep the server's copy.
/// - `Replace`: keep the device's copy.
/// - `Fork`: keep the server's copy, and merge the fork in under its own id.
pub fn merge_record(server: &RecordJson, device: &RecordJson) -> Merge<RecordJson> {
    let read = |json: &RecordJson| RawRecord::from_json(json.as_str());
    let merged = match (read(server), read(device)) {
        (Ok(stored), Ok(incoming)) => match merge(&stored, incoming) {
            Merge::Unchanged => Some(Merge::Unchanged),
            Merge::Replace(_) => Some(Merge::Replace(device.clone())),
            Merge::Fork(fork) => device.renamed(fork.id, fork.fork_of).map(Merge::Fork),
        },
        (Ok(_), Err(RecordError::Damaged(_))) => Some(Merge::Unchanged),
        _ => None,
    };
    // All that is known of a later format is that a record grows.
    let size = |json: &RecordJson| (json.as_str().len(), Id::of_content(json.as_str().as_bytes()));
    merged.unwrap_or_else(|| {
        if size(device) > size(server) { Merge::Replace(device.clone()) } else { Merge::Unchanged }
    })
}
