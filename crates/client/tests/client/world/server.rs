//! A server that keeps each account as a log of writes, and follows the protocol's rules.

use std::collections::BTreeMap;

use parlour_client::ports::{Request, Response, Value};
use parlour_game::{Id, Merger};
use parlour_protocol::api::routes::{self, Method};
use parlour_protocol::api::{Account, ApiError, ErrorCode, SharedList};
use parlour_protocol::sync::{
    Changes, Cursor, ItemKind, RecordJson, Refusal, RefusalCause, Stamped, SyncRequest,
    SyncResponse,
};
use serde::Serialize;
use serde_json::json;

use super::new_id;

/// Few, so that most syncs take several answers.
const WRITES_PER_ANSWER: usize = 3;
pub const BUILD: &str = "app-1";

/// A clone is a snapshot of its files.
#[derive(Clone, Default)]
pub struct Server {
    pub accounts: BTreeMap<Id, Stored>,
    /// By cookie: the account, and whether the device is shared.
    pub sessions: BTreeMap<Id, (Id, bool)>,
    pub shared_lists: BTreeMap<Id, SharedList>,
    pub is_full: bool,
    pub is_newer: bool,
    /// A record that it will never take.
    pub refuses: Option<Id>,
}

#[derive(Clone, Default)]
pub struct Stored {
    pub name: String,
    pub records: BTreeMap<Id, String>,
    pictures: BTreeMap<Id, Option<Vec<u8>>>,
    log: Vec<(Id, Changes)>,
}

impl Server {
    /// Registers the name if it is new. Returns the cookie.
    pub fn log_in(&mut self, name: &str, on_shared_device: bool) -> (Id, Account) {
        let known = self.accounts.iter().find(|(_, account)| account.name == name);
        let (id, cookie) = (known.map_or_else(new_id, |(id, _)| *id), new_id());
        self.accounts.entry(id).or_default().name = name.to_owned();
        self.sessions.insert(cookie, (id, on_shared_device));
        (cookie, self.account(id))
    }

    pub fn games_of(&self, name: &str) -> Vec<Id> {
        let accounts = self.accounts.values().filter(|account| account.name == name);
        accounts.flat_map(|account| account.records.keys().copied()).collect()
    }

    pub fn answer(&mut self, cookie: Option<Id>, request: Request) -> Response {
        self.route(cookie, request).unwrap_or_else(|code| Response {
            status: code.status(),
            ..ok(&ApiError::new(code, "refused"))
        })
    }

    fn route(&mut self, cookie: Option<Id>, request: Request) -> Result<Response, ErrorCode> {
        let session = cookie.and_then(|cookie| self.sessions.get(&cookie).copied());
        let account = session.map(|(account, _)| account).ok_or(ErrorCode::LoggedOut);
        let path = format!("/{}", request.path);
        let id = path.rsplit('/').next().and_then(|last| last.parse::<Id>().ok());
        let pattern = id.map_or(path.clone(), |id| path.replace(&id.to_string(), "{id}"));
        match (request.method, id, request.body) {
            (Method::Get, None, _) if pattern == routes::SESSION.pattern => Ok(ok(&json!({
                "version": "1",
                "account": account.ok().map(|id| self.account(id)),
                "shared_device": session.is_some_and(|(_, shared)| shared),
                "registration": "open",
            }))),
            (Method::Delete, None, _) if pattern == routes::LOG_OUT.pattern => {
                self.sessions.retain(|held, _| Some(*held) != cookie);
                Ok(ok(&()))
            }
            (Method::Post, None, Some(Value::Text(body))) if pattern == routes::SYNC.pattern => {
                Ok(ok(&self.sync(account?, serde_json::from_str(&body).unwrap())?))
            }
            (Method::Put, Some(id), Some(Value::Bytes(bytes))) => {
                self.accounts.get_mut(&account?).unwrap().pictures.insert(id, Some(bytes));
                Ok(ok(&()))
            }
            (Method::Get, Some(id), _) if pattern == routes::DOWNLOAD_PICTURE.pattern => {
                let bytes = self.accounts[&account?].pictures.get(&id).cloned().flatten();
                Ok(Response { status: 200, body: bytes.ok_or(ErrorCode::NotFound)? })
            }
            (Method::Get, Some(code), _) => {
                Ok(ok(self.shared_lists.get(&code).ok_or(ErrorCode::NotFound)?))
            }
            (method, ..) => panic!("no route for {method:?} {path}"),
        }
    }

    fn account(&self, id: Id) -> Account {
        let Stored { name, log, .. } = &self.accounts[&id];
        let (name, stored_bytes) = (name.clone(), log.len() as u64);
        Account { id, name, admin: false, leaderboards: false, stored_bytes }
    }

    fn sync(&mut self, account: Id, mut request: SyncRequest) -> Result<SyncResponse, ErrorCode> {
        if request.account != account {
            return Err(ErrorCode::OtherAccount);
        }
        if self.is_newer || request.client.as_deref() != Some(BUILD) {
            return Err(ErrorCode::OutdatedPage);
        }
        if self.is_full && !request.changes.is_empty() {
            return Err(ErrorCode::AccountFull);
        }
        let is_refused =
            |record: &mut RecordJson| Some(record.header().unwrap().id) == self.refuses;
        let refused = request.changes.records.extract_if(.., is_refused).map(refusal).collect();
        let stored = self.accounts.get_mut(&account).unwrap();
        let is_ours = |cursor: &Cursor| {
            cursor.epoch == account || stored.log.iter().any(|(epoch, _)| *epoch == cursor.epoch)
        };
        let known = request.cursor.filter(is_ours);
        stored.write(request.changes);

        let from = known.map_or(0, |cursor| cursor.position as usize);
        let to = stored.log.len().min(from + WRITES_PER_ANSWER);
        let epoch = stored.log.last().map_or(account, |(epoch, _)| *epoch);
        let lacking = stored.pictures.iter().filter(|(_, bytes)| bytes.is_none());
        Ok(SyncResponse {
            cursor: Cursor { epoch, position: to as u64 },
            reset: known != request.cursor,
            more: to < stored.log.len(),
            changes: joined(&stored.log[from..to]),
            refused,
            wanted_pictures: lacking.map(|(id, _)| *id).collect(),
        })
    }
}

impl Stored {
    fn write(&mut self, mut changes: Changes) {
        let mut merger = Merger::default();
        for record in std::mem::take(&mut changes.records) {
            let mut merging = merger.merge(record.into_string()).unwrap();
            while let Some(id) = merging.wanted() {
                merging.found(self.records.get(&id).map(String::as_str)).unwrap();
            }
            for write in merging.finish().unwrap().writes {
                changes.records.push(RecordJson::new(write.json.clone()).unwrap());
                self.records.insert(write.id, write.json);
            }
        }
        for picture in changes.pictures.iter().filter(|picture| !picture.deleted) {
            self.pictures.entry(picture.id).or_default();
        }
        if !changes.is_empty() {
            self.log.push((new_id(), changes));
        }
    }
}

fn joined(writes: &[(Id, Changes)]) -> Changes {
    let mut all = Changes::default();
    for (_, mut changes) in writes.iter().cloned() {
        let held = &all.settings;
        changes.settings.retain(|name, new| held.get(name).is_none_or(|held| new.replaces(held)));
        all.records.extend(changes.records);
        all.settings.extend(changes.settings);
        all.pictures.extend(changes.pictures);
        all.lists.extend(changes.lists);
    }
    all
}

fn refusal(record: RecordJson) -> Refusal {
    let (key, cause) = (record.header().unwrap().id.to_string(), RefusalCause::BadRecord);
    Refusal { kind: ItemKind::Record, key, cause, reason: String::new() }
}

fn ok(answer: &impl Serialize) -> Response {
    Response { status: 200, body: serde_json::to_vec(answer).unwrap() }
}
