//! What is behind this page, a Parlour server or a plain file host, and who is logged in there.

use leptos::prelude::window;
use parlour_client::accounts::{self, Presence};
use parlour_client::identity::Identity;
use parlour_client::ports::Topic;
use parlour_protocol::api::{Account, Session};

use super::changes::Changes;
use super::handle::Handle;

/// The running effect or view follows what it reads here.
#[derive(Clone, Copy)]
pub struct Host {
    presence: Handle<Presence>,
    changes: Changes,
}

impl Host {
    pub(super) fn new(presence: Handle<Presence>, changes: Changes) -> Self {
        Self { presence, changes }
    }

    pub fn state(self) -> accounts::Host {
        self.tracked().host()
    }

    pub fn identity(self) -> Identity {
        self.tracked().identity()
    }

    /// Account features are left out unless this is so.
    pub fn has_server(self) -> bool {
        self.session().is_some() || self.player().is_some()
    }

    /// The name of the member whose games are open.
    pub fn player(self) -> Option<String> {
        self.identity().member().map(|player| player.name.clone())
    }

    /// The server's last word, if it has been reached.
    pub fn session(self) -> Option<Session> {
        self.tracked().session()
    }

    /// The member's account, if the server has been reached.
    pub fn account(self) -> Option<Account> {
        self.tracked().account()
    }

    /// The whole address of a route such as `klondike/daily`, for sending to someone else.
    pub fn link_to(self, route: &str) -> String {
        let page = match self.presence.session().and_then(|session| session.public_url) {
            Some(url) => format!("{}/", url.trim_end_matches('/')),
            None => {
                let here = window().location();
                here.origin().unwrap_or_default() + &here.pathname().unwrap_or_default()
            }
        };
        format!("{page}#/{route}")
    }

    /// Whether a link from [`Self::link_to`] opens on this computer alone.
    pub fn is_loopback_only(self) -> bool {
        let name = window().location().hostname().unwrap_or_default();
        let is_loopback = name == "localhost" || name == "[::1]" || name.starts_with("127.");
        self.session().map_or(is_loopback, |session| session.loopback_only)
    }

    fn tracked(self) -> &'static Presence {
        self.changes.track(Topic::Identity);
        self.presence.get()
    }
}

/// The path of the site on its origin, such as `/` or `/games/`.
pub(crate) fn folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("{}/", path.rsplit_once('/').unwrap_or_default().0)
}
