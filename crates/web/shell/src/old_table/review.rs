//! The frame of every review and replay: a chart of the moves, and a scrubber that drives the board.

use leptos::html::Input;
use leptos::prelude::*;
use parlour_game::{Game, Origin};

use super::opening::begin_after;
use super::{Dealt, Screen, Table, chart};
use crate::Task;
use crate::browser::sleep;
use crate::widgets::{Icon, focused, warn};

const PLAYBACK_STEP_MS: u32 = 550;

/// What the coach makes of a game.
#[derive(Clone, Default)]
pub struct Review {
    /// The one thing to know: "Move 23 lost the game: you needed the 7♠ first".
    pub headline: String,
    /// What the height of a bar means.
    pub measure: &'static str,
    /// What is proven, estimated or assumed.
    pub footnote: String,
    /// One for each move of the line.
    pub moves: Vec<MoveReview>,
    /// The move to open at, counted from 0.
    pub key_move: Option<usize>,
}

#[derive(Clone, Default)]
pub struct MoveReview {
    pub mark: Mark,
    /// The bar's height, in any unit.
    pub height: f64,
    /// Written on the bar, where the moves are few.
    pub label: Option<String>,
    pub note: String,
    /// More about the move, such as figures or the words left.
    pub detail: Option<ViewFn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    Best,
    Fine,
    /// It cost something.
    Slip,
    /// It lost the game, or cost a great deal.
    Mistake,
    /// Made when nothing could be done any more.
    Moot,
    #[default]
    Unknown,
}

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let session = table.session;
    let length = session.with_untracked(|play| play.line().len());
    let shown = session.viewing;
    shown.set(Some(if session.is_replay() { 0 } else { length }));
    let review = ask_coach(table, length);

    let caption = move || match shown.get().unwrap_or(0) {
        0 => "The start".to_owned(),
        count => format!("{count}. {}", session.with(|play| S::describe(play, count - 1))),
    };
    let comment = move || {
        let index = shown.get()?.checked_sub(1)?;
        let MoveReview { note, detail, .. } = review.read().as_ref()?.moves.get(index)?.clone();
        Some(view! { " "{note} {detail.map(|detail| detail.run())} })
    };
    let headline = move || match &*review.read() {
        Some(review) => review.headline.clone().into_any(),
        None => view! { <span class="spinner"></span>" The coach is looking…" }.into_any(),
    };
    let close = (!session.is_replay()).then(|| {
        let close = move |_| {
            shown.set(None);
            table.reviewing.set(false);
        };
        view! { <button class="icon-button" aria-label="Close the review" on:click=close><Icon name="x" /></button> }
    });
    view! {
        <section class="panel review" aria-label="Review">
            <div class="review-head"><h2 aria-live="polite">{headline}</h2> {close}</div>
            {chart::view(review, shown, length)}
            {scrubber(shown, length, Signal::derive(caption))}
            <div class="review-move" tabindex="0" role="group" aria-label="This move">
                <div aria-live="polite"><b>{caption}</b> {comment}</div>
                <small>{move || review.read().as_ref().map(|review| review.footnote.clone())}</small>
            </div>
            {retry_button(table)}
        </section>
    }
    .into_any()
}

fn ask_coach<S: Screen>(table: Table<S>, length: usize) -> RwSignal<Option<Review>> {
    let (session, review) = (table.session, RwSignal::new(None));
    let play = session.with_untracked(Clone::clone);
    // A replay that stops short of the end is still someone's game to win.
    if !play.is_over() && !S::Game::UNDOABLE {
        review.set(Some(Review { headline: "An unfinished game".into(), ..Review::default() }));
        return review;
    }
    let show = move |better: Review| {
        let is_untouched = !session.is_replay() && session.viewing.get_untracked() == Some(length);
        if let Some(index) = better.key_move.filter(|_| is_untouched) {
            session.viewing.set(Some(index + 1));
        }
        review.set(Some(better));
    };
    Task::new().run(async move {
        if let Err(headline) = S::review(play, show).await {
            show(Review { headline, ..Review::default() });
        }
    });
    review
}

fn scrubber(shown: RwSignal<Option<usize>>, length: usize, caption: Signal<String>) -> AnyView {
    let (playing, player) = (RwSignal::new(false), Task::new());
    let at = move || shown.get().unwrap_or(0);
    let go = move |count: usize| {
        player.cancel();
        playing.set(false);
        shown.set(Some(count.min(length)));
    };
    let play_or_pause = move |_| {
        if playing.get_untracked() {
            return go(at());
        }
        go(if at() == length { 0 } else { at() });
        playing.set(true);
        player.run(async move {
            while untrack(at) < length {
                sleep(PLAYBACK_STEP_MS).await;
                shown.set(Some((untrack(at) + 1).min(length)));
            }
            playing.set(false);
        });
    };
    let slider = focused::<Input>();
    view! {
        <div class="scrubber">
            <button class="icon-button" aria-label=move || if playing.get() { "Pause" } else { "Play" } on:click=play_or_pause>
                {move || view! { <Icon name=if playing.get() { "pause" } else { "play" } /> }}
            </button>
            <button class="icon-button" aria-label="Previous move" on:click=move |_| go(at().saturating_sub(1))>
                <Icon name="chevron-left" />
            </button>
            <input
                type="range"
                aria-label="Move"
                aria-valuetext=caption
                max=length
                node_ref=slider
                prop:value=move || at().to_string()
                on:input=move |event| go(event_target_value(&event).parse().unwrap_or(0))
            />
            <button class="icon-button" aria-label="Next move" on:click=move |_| go(at() + 1)>
                <Icon name="chevron-right" />
            </button>
        </div>
    }
    .into_any()
}

/// Starts a game that is kept out of the statistics, just before the move that is shown.
fn retry_button<S: Screen>(table: Table<S>) -> Option<AnyView> {
    let session = table.session;
    let retry = move |_| {
        let kept = match S::Game::UNDOABLE {
            true => session.viewing.get_untracked().unwrap_or(0).saturating_sub(1),
            false => 0,
        };
        let begun = session.with_untracked(|play| {
            let dealt =
                Dealt { deal: play.deal().clone(), origin: Origin::Retry(play.record().id) };
            begin_after(dealt, play.moves().into_iter().take(kept).collect())
        });
        begun.map_or_else(warn, |play| table.replace_game(play));
    };
    let label = if S::Game::UNDOABLE { "Try again from here" } else { "Try it yourself" };
    (S::Game::UNDOABLE || session.is_replay()).then(|| {
        view! { <button class="button primary small" on:click=retry>{label}</button> }.into_any()
    })
}
