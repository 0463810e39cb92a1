//! Whose data is open on this device, and what the server makes of that.

use std::mem::{Discriminant, discriminant};

use leptos::prelude::*;
use parlour_protocol::api::{Account, Session};
use parlour_web_shell::host::{self, Server};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// The server's last word on the session. `None` on a file host, or until it is reached.
    pub session: Option<Session>,
    /// The account whose database is open, or `None` for the guest's.
    pub owner: Option<Account>,
    /// Whether the server has been asked yet.
    pub asked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Unknown,
    NoServer,
    Guest,
    /// Logged in, while the open database is still someone else's.
    Arriving(Account),
    /// The server may be out of reach.
    Member(Account),
    /// The session has ended. Play goes on in the account's database, unsynced.
    Lapsed(Account),
}

thread_local! {
    static STATE: ArcRwSignal<State> = ArcRwSignal::default();
}

/// Tracked.
pub fn state() -> State {
    STATE.with(|state| state.get())
}

/// Tracked.
pub fn standing() -> Standing {
    let State { session, owner, asked } = state();
    match (session.map(|session| session.account), owner) {
        (Some(Some(account)), Some(owner)) if account.id == owner.id => Standing::Member(account),
        (Some(Some(account)), _) => Standing::Arriving(account),
        (Some(None), Some(owner)) => Standing::Lapsed(owner),
        (Some(None), None) => Standing::Guest,
        (None, Some(owner)) => Standing::Member(owner),
        (None, None) if asked => Standing::NoServer,
        (None, None) => Standing::Unknown,
    }
}

/// Changes when a page about the account must be drawn again: with the standing, and when the
/// server first corrects what this device remembered. Tracked.
pub fn stage() -> (Discriminant<Standing>, bool) {
    (discriminant(&standing()), state().session.is_some())
}

pub fn change(edit: impl FnOnce(&mut State)) {
    STATE.with(|state| state.update(edit));
    let player = match untrack(standing) {
        Standing::Unknown | Standing::NoServer => return host::set_server(None),
        Standing::Member(account) => Some(account.name),
        Standing::Guest | Standing::Arriving(_) | Standing::Lapsed(_) => None,
    };
    let public_url = untrack(state).session.and_then(|session| session.public_url);
    host::set_server(Some(Server { public_url, player }));
}

pub fn set_account(account: Account) {
    change(|state| {
        if let Some(session) = &mut state.session {
            session.account = Some(account);
        }
    });
}
