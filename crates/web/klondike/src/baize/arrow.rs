//! An arrow for the move that the coach points at.

use leptos::prelude::*;
use parlour_klondike::Pile;

use super::state::Baize;
use crate::layout::{Point, px};

/// The view that calls it follows the move, the position and the layout.
pub fn view(baize: Baize) -> Option<AnyView> {
    let mv = baize.shown.pointed.get()?;
    let (position, layout) = (baize.shown.position.get(), baize.layout.get());
    let centre = Point::new(layout.card.width, layout.card.height);
    let centre = Point::new(centre.x / 2.0, centre.y * 0.6);
    let (from, to) = match mv.card().zip(mv.target()) {
        Some((card, target)) => (layout.place(&position, card), layout.top(&position, target)),
        None if position.stock().is_empty() => {
            (layout.top(&position, Pile::Waste), layout.slot(Pile::Stock))
        }
        None => (layout.slot(Pile::Stock), layout.slot(Pile::Waste)),
    };
    // A card under others is known by its strip.
    let is_covered =
        mv.card().is_some_and(|card| position.run_from(card).is_ok_and(|run| run.len() > 1));
    let from =
        from + if is_covered { Point::new(centre.x, layout.face_strip() / 2.0) } else { centre };
    let to = to + centre;
    let degrees = js_sys::Math::atan2(to.y - from.y, to.x - from.x).to_degrees() as i32;
    let transform = format!("{} rotate({degrees}deg)", from.translation());
    let arrow = view! {
        <div class="move-arrow" data-move=mv.to_string() style:transform=transform style:width=px(from.distance(to))></div>
    };
    Some(arrow.into_any())
}
