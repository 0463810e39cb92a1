//! Par for every puzzle. Where the deal has none, it is worked out while the player begins.

use leptos::prelude::*;
use parlour_slide::coach::{Answer, Question};
use parlour_slide::{Board, Deal, Par, Slide};
use parlour_web_shell::Task;
use parlour_web_shell::old_table::Session;

use super::ask;
use crate::notes::{Notes, Subject};

const PARS: Notes = Notes("slide.pars");
const BACKGROUND_MS: u32 = 20_000;
const WARM_UP_MS: u32 = 600;
/// The player waits for this one.
const BEFORE_DEALING_MS: u32 = 1500;

thread_local! {
    static LAST_FOUND: ArcRwSignal<Option<(Board, Par)>> = ArcRwSignal::default();
}

/// The deal's par, if it has one or one has been found. Tracked.
pub fn known(deal: &Deal) -> Option<Par> {
    let found = LAST_FOUND.with(|last| last.get()).filter(|(board, _)| *board == deal.board);
    deal.par.or(found.map(|(_, par)| par))
}

pub async fn for_limit(board: Board) -> Result<Par, String> {
    match ask(Question::Par(board), BEFORE_DEALING_MS).answer().await? {
        Answer::Par(par) => Ok(par),
        _ => Err("The coach found no par for this puzzle.".into()),
    }
}

/// Falls as the coach finds shorter solutions. The last is noted, so that a reload keeps it.
pub fn find(session: Session<Slide>) -> Signal<Option<Par>> {
    let (Deal { board, par, .. }, game) = (session.deal(), session.with_untracked(Subject::of));
    let shown = RwSignal::new(par);
    let show = move |par| {
        LAST_FOUND.with(|last| last.set(Some((board, par))));
        shown.set(Some(par));
    };
    Task::new().run(async move {
        if par.is_some() {
            return warm_up(board).await;
        }
        if let Some(noted) = PARS.read(game).await {
            show(noted);
            return warm_up(board).await;
        }
        let mut inquiry = ask(Question::Par(board), BACKGROUND_MS);
        while let Some(Ok(Answer::Par(par))) = inquiry.next().await {
            show(par);
        }
        if let Some(par) = shown.get_untracked() {
            PARS.write(game, par).await;
        }
    });
    shown.into()
}

/// With no par to find, the first hint would wait for the worker to start and build its tables.
async fn warm_up(board: Board) {
    _ = ask(Question::Par(board), WARM_UP_MS).answer().await;
}
