//! The picture of a review: a bar for each move, and a shape above those that cost something.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::table::screen::{Mark, MoveReview, Review};
use crate::text;

/// More bars than this are too thin to have gaps.
const MOST_SPACED_BARS: usize = 60;
const MOST_LABELLED_BARS: usize = 26;
/// So that a bar of no height can still be seen and coloured.
const LEAST_HEIGHT: f64 = 0.06;

/// Each mark and its class.
const MARKS: [(Mark, &str); 8] = [
    (Mark::Best, "best"),
    (Mark::Fine, "fine"),
    (Mark::Slip, "slip"),
    (Mark::Mistake, "mistake"),
    (Mark::BadLuck, "bad-luck"),
    (Mark::Losing, "losing"),
    (Mark::Moot, "moot"),
    (Mark::Unknown, "unknown"),
];

/// The scrubber beside it gives the same to a keyboard or a screen reader.
pub fn view(
    review: RwSignal<Option<Review>>,
    at: Memo<usize>,
    show: Callback<usize>,
    length: usize,
) -> AnyView {
    let percent = move |moves: f64| format!("{}%", moves * 100.0 / length.max(1) as f64);
    let pick = move |event: PointerEvent| {
        let Some(plot) = event.current_target().filter(|_| event.buttons() == 1) else { return };
        let area = plot.unchecked_into::<Element>().get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        show.run(((share * length as f64) as usize + 1).min(length));
    };
    let drawing = move || {
        let review = review.read();
        let moves = &review.as_ref()?.moves;
        let bars = MARKS.map(|(mark, class)| view! { <path class=class d=outline(moves, mark) /> });
        let faults = moves.iter().enumerate().filter(|(_, mv)| mv.mark.is_fault());
        let flags = faults.map(|(index, mv)| {
            view! { <span class=flag(mv.mark) style:inset-inline-start=percent(index as f64 + 0.5)></span> }
        });
        let labels = moves.iter().map(|mv| mv.label.clone().map(|label| view! { <b>{label}</b> }));
        let labels = labels.map(|label| view! { <span>{label}</span> });
        let has_labels = moves.len() <= MOST_LABELLED_BARS;
        Some(view! {
            <svg viewBox=format!("0 0 {} 1", length.max(1)) preserveAspectRatio="none">{bars}</svg>
            {flags.collect_view()}
            {has_labels.then(|| view! { <div class="bar-labels" translate="no">{labels.collect_view()}</div> })}
        })
    };
    let cursor = move || percent(at.get() as f64 - 1.0);
    view! {
        <div class="chart" aria-hidden="true">
            <div class="plot" dir="ltr" on:pointerdown=pick on:pointermove=pick>
                {drawing}
                <span class="cursor" hidden=move || at.get() == 0 style:inset-inline-start=cursor style:width=percent(1.0)></span>
            </div>
            <p class="legend">{move || review.read().as_ref().map(legend)}</p>
        </div>
    }
    .into_any()
}

/// It names only the faults that the game has, so it never differs from the headline.
fn legend(review: &Review) -> AnyView {
    let names = [
        (Mark::Slip, text::mark_slip()),
        (Mark::Mistake, text::mark_mistake()),
        (Mark::BadLuck, text::mark_bad_luck()),
        (Mark::Losing, text::mark_losing()),
    ];
    let found =
        names.into_iter().filter(|(mark, _)| review.moves.iter().any(|mv| mv.mark == *mark));
    let entries = found.map(|(mark, name)| view! { <span><i class=flag(mark)></i>{name}</span> });
    view! { <span>{review.measure.clone()}</span> {entries.collect_view()} }.into_any()
}

fn flag(mark: Mark) -> Option<String> {
    MARKS.iter().find(|(its, _)| *its == mark).map(|(_, class)| format!("flag {class}"))
}

/// One path for all the bars of a mark, so that a game of thousands of moves stays light.
fn outline(moves: &[MoveReview], mark: Mark) -> String {
    let tallest = moves.iter().map(|mv| mv.height).fold(f64::MIN_POSITIVE, f64::max);
    let gap = if moves.len() <= MOST_SPACED_BARS { 0.08 } else { 0.0 };
    let mut path = String::new();
    for (index, mv) in moves.iter().enumerate().filter(|(_, mv)| mv.mark == mark) {
        let (left, right) = (index as f64 + gap, index as f64 + 1.0 - gap);
        let top = 1.0 - (mv.height / tallest).max(LEAST_HEIGHT);
        path += &format!("M{left:.2} 1V{top:.3}H{right:.2}V1Z");
    }
    path
}
