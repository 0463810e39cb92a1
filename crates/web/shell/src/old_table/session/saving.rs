//! Keeps a session and its stored record in step, in both directions.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_client::games::Snapshot;
use parlour_game::{Game, Merge, Origin, Play, Summary, merge};

use super::{Clock, Session};
use crate::browser::{listen, sleep, today};
use crate::store::games;
use crate::transitional::services;
use crate::{Task, route};

/// A move is drawn before it is saved. A page that closes meanwhile leaves it in the journal.
const DRAW_FIRST_MS: u32 = 50;

pub fn keep_saved<G: Game>(session: Session<G>) {
    save_each_change(session);

    let id = Memo::new(move |_| session.with(|play| play.record().id));
    Effect::new(move || {
        let origin = session.with_untracked(|play| play.record().origin);
        route::History::current().pin(&own_route::<G>(origin), id.get());
    });

    let leave = move || {
        if let Some(game) = snapshot(session) {
            services().games.repository.keep_for_later(&game);
        }
        save(session);
    };
    listen(&window(), "pagehide", move |_| leave());
    listen(&document(), "visibilitychange", move |_| {
        if document().hidden() {
            leave();
        }
    });
    on_cleanup(move || save(session));

    // Another tab, or a sync, may carry the same game further.
    let stored = Memo::new(move |_| games::with_summaries(|all| all.get(&id.get()).cloned()));
    let follower = Task::new();
    Effect::new(move || {
        let played_at = session.with_untracked(|play| play.record().played_at);
        if stored.read().as_ref().is_some_and(|stored| stored.played_at > played_at) {
            follower.run(catch_up(session));
        }
    });
}

fn save_each_change<G: Game>(session: Session<G>) {
    let (timer, is_due) = (Task::new(), StoredValue::new(false));
    Effect::new(move || {
        if session.with(|play| play.is_over() || !play.is_started()) {
            save(session);
        } else if !std::mem::replace(&mut *is_due.write_value(), true) {
            timer.run(async move {
                sleep(DRAW_FIRST_MS).await;
                is_due.set_value(false);
                save(session);
            });
        }
    });
}

fn own_route<G: Game>(origin: Origin) -> String {
    match origin {
        Origin::Daily(day) if day == today() => format!("{}/daily", G::KIND),
        Origin::Daily(day) => format!("{}/daily/{day}", G::KIND),
        _ => G::KIND.to_owned(),
    }
}

fn snapshot<G: Game>(session: Session<G>) -> Option<Snapshot> {
    let clock_ms = session.clock.try_read_value()?.read();
    session.play.try_update_untracked(|play| {
        play.advance_clock(clock_ms);
        Snapshot::of(play)
    })
}

fn save<G: Game>(session: Session<G>) {
    let Some(game) = snapshot(session) else { return };
    let id = game.summary.id;
    // Not a `Task`: the save must outlive the view.
    spawn_local(async move {
        let saved = services().games.save(game).await;
        if saved.id != id {
            follow_fork(session, &saved);
        }
    });
}

/// Play here parted from what is stored, and goes on as the fork.
fn follow_fork<G: Game>(session: Session<G>, fork: &Summary) {
    let Some(mut record) = session.play.try_with_untracked(|play| play.record().clone()) else {
        return;
    };
    (record.id, record.fork_of) = (fork.id, fork.fork_of);
    if let Ok(play) = Play::replay(record) {
        session.play.set(play);
    }
}

async fn catch_up<G: Game>(session: Session<G>) {
    let id = session.with_untracked(|play| play.record().id);
    let Some(stored) = games::load::<G>(id).await else { return };
    let merged = session.with_untracked(|play| merge(play.record(), stored.record().clone()));
    if matches!(merged, Merge::Replace(_)) {
        session.clock.set_value(Clock::stopped_at(stored.record().clock_ms));
        session.play.set(stored);
        session.hush();
    }
}
