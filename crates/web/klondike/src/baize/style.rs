//! Styling an element directly. A signal for each card and pile would wake them all at every move.

use leptos::prelude::window;
use web_sys::HtmlElement;

use crate::layout::Point;

pub fn set(element: &HtmlElement, property: &str, value: &str) {
    element.style().set_property(property, value).expect("an inline style can be written");
}

/// The element travels there, if the style sheet gives it a transition.
pub fn place(element: &HtmlElement, corner: Point) {
    set(element, "transform", &corner.translation());
}

/// The element is there at once, and its next journey starts there.
pub fn jump(element: &HtmlElement, corner: Point) {
    set(element, "transition", "none");
    place(element, corner);
    // Reading a computed style makes the browser take note of the new one now.
    if let Ok(Some(computed)) = window().get_computed_style(element) {
        computed.get_property_value("opacity").expect("any property can be read");
    }
    set(element, "transition", "");
}
