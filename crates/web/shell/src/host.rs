//! What is behind this page: a Parlour server, or a plain file host.

use leptos::prelude::*;

/// What the rest of the client needs to know of a server.
#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    /// The address to put in shared links, if it is not this page's.
    pub public_url: Option<String>,
    /// The name of the player who is logged in.
    pub player: Option<String>,
}

thread_local! {
    static SERVER: ArcRwSignal<Option<Server>> = ArcRwSignal::new(None);
}

/// `None` on a plain file host, where account features are left out. Tracked.
pub fn server() -> Option<Server> {
    SERVER.with(|server| server.get())
}

pub fn set_server(found: Option<Server>) {
    SERVER.with(|server| server.set(found));
}

/// The whole address of a route such as `klondike/daily`, for sending to someone else.
pub fn link_to(route: &str) -> String {
    let page = match untrack(server).and_then(|server| server.public_url) {
        Some(url) => format!("{}/", url.trim_end_matches('/')),
        None => {
            let here = window().location();
            here.origin().unwrap_or_default() + &here.pathname().unwrap_or_default()
        }
    };
    format!("{page}#/{route}")
}
