use parlour_game::Id;
use parlour_protocol::link::LinkError;
use parlour_protocol::sync::{List, ListHead};
use parlour_words::{CustomList, Entry, ListRef};
use serde::{Deserialize, Serialize};

use crate::ports::StoreError;

/// A list that is ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordList {
    pub list: CustomList,
    pub source: Source,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Own,
    Link,
    /// The owner, if there is one, sees the results of players who are logged in.
    Server {
        owner: Option<String>,
    },
}

/// What a menu of lists shows of each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub id: Id,
    pub name: String,
    pub words: usize,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ListError {
    #[error("the route names no list")]
    NoSuchAddress,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the list was deleted, or is no longer shared")]
    Gone,
    #[error("the list is not on this device, and no server sent it")]
    OutOfReach,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl WordList {
    pub(super) fn of(list: &List) -> Self {
        let entries = list.entries();
        Self {
            list: list.head.for_deal(list.id, &entries),
            source: Source::of(&list.head),
            entries,
        }
    }

    /// For a deal.
    pub fn list_ref(&self) -> ListRef {
        ListRef::Custom(self.list.clone())
    }

    pub(super) fn listing(&self) -> Listing {
        let (id, name) = (self.list.id, self.list.name.clone());
        Listing { id, name, words: self.entries.len(), source: self.source.clone() }
    }

    pub(super) fn into_borrowed(self, now_ms: i64) -> List {
        let CustomList { id, name, hints_off, accents_count, .. } = self.list;
        let list = List::new(id, &name, self.entries, now_ms);
        let accents_count = Some(accents_count);
        List { head: ListHead { hints_off, accents_count, borrowed: true, ..list.head }, ..list }
    }
}

impl Source {
    pub(super) fn of(head: &ListHead) -> Self {
        if head.borrowed { Self::Link } else { Self::Own }
    }
}
