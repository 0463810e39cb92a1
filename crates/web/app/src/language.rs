use leptos::prelude::{document, window};
use parlour_text::{Direction, Locale};

/// In the address, before its `#`: shows every text longer and right to left, to test layouts.
const PSEUDO_QUERY: &str = "?locale=pseudo";

/// Call it before any text is made.
pub fn choose() {
    if window().location().search().is_ok_and(|query| query == PSEUDO_QUERY) {
        Locale::pseudo().install();
    }
    let locale = Locale::current();
    let direction = match locale.direction() {
        Direction::LeftToRight => "ltr",
        Direction::RightToLeft => "rtl",
    };
    let root = document().document_element().expect("the page has an <html>");
    for (name, value) in [("lang", locale.tag()), ("dir", direction)] {
        // Setting either restyles the whole page.
        if root.get_attribute(name).as_deref() != Some(value) {
            root.set_attribute(name, value).expect("the name is valid");
        }
    }
}
