//! Passes the client's events on to this tab's views, and to the site's other tabs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_client::Client;
use parlour_client::ports::{Event, Observer};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::changes::Changes;
use super::host::folder;
use super::notices::Notifier;
use crate::browser::{listen, reload};
use crate::wording;

#[derive(Clone, Copy)]
pub struct Tabs {
    /// Without one, another tab's changes show at the next load. They merge all the same.
    channel: StoredValue<Option<BroadcastChannel>, LocalStorage>,
    changes: Changes,
    notices: Notifier,
    restart: StoredValue<Restart>,
}

#[derive(Clone, Copy, Default)]
struct Restart {
    is_wanted: bool,
    holds: u32,
}

impl Tabs {
    pub(super) fn new(changes: Changes, notices: Notifier) -> Self {
        let channel = BroadcastChannel::new(&format!("parlour {}", folder())).ok();
        let (channel, restart) = (StoredValue::new_local(channel), StoredValue::default());
        Self { channel, changes, notices, restart }
    }

    pub(super) fn follow_others(self, client: &'static Client) {
        let Some(channel) = self.channel.get_value() else { return };
        listen(&channel, "message", move |event| {
            let message = event.unchecked_into::<MessageEvent>().data().as_string();
            if let Some(topic) = message.and_then(|json| serde_json::from_str(&json).ok()) {
                spawn_local(client.follow(topic));
            }
        });
    }

    /// Puts off the reload that follows a logout for as long as the current view lives, so that
    /// the player can finish reading it.
    pub fn hold_restart(self) {
        self.restart.write_value().holds += 1;
        on_cleanup(move || self.change_restart(|restart| restart.holds -= 1));
    }

    /// Reloads the page as soon as no view holds that off.
    pub fn restart(self) {
        self.change_restart(|restart| restart.is_wanted = true);
    }

    fn change_restart(self, change: impl FnOnce(&mut Restart)) {
        self.restart.update_value(change);
        if matches!(self.restart.get_value(), Restart { is_wanted: true, holds: 0 }) {
            reload();
        }
    }
}

impl Observer for Tabs {
    fn notify(&self, event: Event) {
        match event {
            Event::Changed(topic) => self.changes.notify(topic),
            Event::Stored(topic) => {
                self.changes.notify(topic);
                let message = serde_json::to_string(&topic).expect("a topic is plain data");
                self.channel.read_value().as_ref().map(|it| it.post_message(&message.into()));
            }
            Event::Switched => self.restart(),
            Event::Notice(notice) => self.notices.warn(wording::notice(&notice)),
        }
    }
}
