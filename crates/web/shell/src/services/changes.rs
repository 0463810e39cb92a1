use leptos::prelude::*;
use parlour_client::ports::Topic;

/// Lets a view follow what the client stores, whether this tab, another tab or a sync changed it.
#[derive(Clone, Copy)]
pub struct Changes([Trigger; 7]);

impl Changes {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| Trigger::new()))
    }

    /// Makes the running effect or view run again whenever the topic changes.
    pub fn track(self, topic: Topic) {
        self.trigger(topic).track();
    }

    pub(super) fn notify(self, topic: Topic) {
        self.trigger(topic).notify();
    }

    fn trigger(self, topic: Topic) -> Trigger {
        let [games, settings, lists, pictures, saving, identity, sync] = self.0;
        match topic {
            Topic::Game(_) | Topic::Games => games,
            Topic::Settings => settings,
            Topic::Lists => lists,
            Topic::Pictures => pictures,
            Topic::Saving => saving,
            Topic::Identity => identity,
            Topic::Sync => sync,
        }
    }
}
