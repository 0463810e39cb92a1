//! The frame of every review and replay: a chart of the moves, and a scrubber that drives the board.

mod chart;
mod scrubber;

use leptos::prelude::*;
use parlour_game::Game;

use super::new_game;
use super::screen::{Commentary, MoveReview, Review, Screen};
use super::state::Table;
use crate::widgets::Icon;
use crate::{Task, text};

pub fn view<S: Screen>(table: Table<S>) -> AnyView {
    let (session, board) = (table.seat.session, table.board);
    let length = session.with_untracked(|play| play.line().len());
    let at = Memo::new(move |_| session.viewed().unwrap_or(length));
    let show = Callback::new(move |moves| session.view(Some(moves)));
    let review = ask_coach(table, length);

    let caption = Signal::derive(move || match at.get().checked_sub(1) {
        None => text::review_start(),
        Some(index) => session.with(|play| {
            text::review_caption(board.move_number(play, index), board.describe(play, index))
        }),
    });
    let comment = move || {
        let index = at.get().checked_sub(1)?;
        let MoveReview { note, detail, .. } = review.read().as_ref()?.moves.get(index)?.clone();
        Some(view! { " "{note} {detail.map(|detail| detail.run())} })
    };
    let headline = move || match &*review.read() {
        Some(review) => review.headline.clone().into_any(),
        None => view! { <span class="spinner"></span>" "{text::review_waiting()} }.into_any(),
    };
    let close = (!session.is_replay()).then(|| {
        view! {
            <button class="icon-button" aria-label=text::review_close() on:click=move |_| session.view(None)>
                <Icon name="x" />
            </button>
        }
    });
    view! {
        <section class="panel review" aria-label=text::review_label()>
            <div class="review-head"><h2 aria-live="polite">{headline}</h2> {close}</div>
            {chart::view(review, at, show, length)}
            {scrubber::view(at, show, length, caption)}
            <div class="review-move" tabindex="0" role="group" aria-label=text::review_this_move()>
                <div aria-live="polite"><b>{caption}</b> {comment}</div>
                <small>{move || review.read().as_ref().map(|review| review.footnote.clone())}</small>
            </div>
            {retry_buttons(table, review, at)}
        </section>
    }
    .into_any()
}

fn ask_coach<S: Screen>(table: Table<S>, length: usize) -> RwSignal<Option<Review>> {
    let (session, review) = (table.seat.session, RwSignal::new(None));
    let play = session.with_untracked(Clone::clone);
    // A replay that stops short of the end is still someone's game to win.
    if !play.is_over() && !S::Game::UNDOABLE {
        review.set(Some(Review { headline: text::review_unfinished(), ..Review::default() }));
        return review;
    }
    // Until the player scrubs, the board follows the key move of each better review.
    let opened_at = StoredValue::new(length);
    let show = move |better: Review| {
        if !session.is_replay() && untrack(|| session.viewed()) == Some(opened_at.get_value()) {
            opened_at.set_value(better.key_move.map_or(length, |index| index + 1));
            session.view(Some(opened_at.get_value()));
        }
        review.set(Some(better));
    };
    Task::new().run(async move {
        if let Err(error) = table.board.review(play, show).await {
            show(Review { headline: error.to_string(), ..Review::default() });
        }
    });
    review
}

/// Each starts a game that is kept out of the statistics.
fn retry_buttons<S: Screen>(
    table: Table<S>,
    review: RwSignal<Option<Review>>,
    at: Memo<usize>,
) -> AnyView {
    let session = table.seat.session;
    let retry = move |moves| new_game::retry(table, moves);
    if !S::Game::UNDOABLE {
        let button = || view! { <button class="button primary small" on:click=move |_| retry(0)>{text::review_try_yourself()}</button> };
        return session.is_replay().then(button).into_any();
    }
    let is_end = Memo::new(move |_| S::Game::outcome(&session.position().read()).is_some());
    let is_fault = Memo::new(move |_| {
        let mark = || Some(review.read().as_ref()?.moves.get(at.get().checked_sub(1)?)?.mark);
        mark().is_some_and(|mark| mark.is_fault())
    });
    let take_back = move |_| retry(at.get_untracked().saturating_sub(1));
    view! {
        <div class="actions">
            <button class="button primary small" hidden=move || !is_fault.get() && !is_end.get() on:click=take_back>
                {text::review_take_back()}
            </button>
            <button class="button small" class:primary=move || !is_fault.get() hidden=is_end on:click=move |_| retry(at.get_untracked())>
                {text::review_try_from_here()}
            </button>
        </div>
    }
    .into_any()
}
