use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A `node_ref` for an element whose children stand for `pieces`, in order. `redraw` is given each
/// child whose piece has changed, with what the piece was.
///
/// A signal for each of 81 tiles or 52 cards would wake them all at every move.
pub fn redraw_changed<Piece: PartialEq + 'static>(
    pieces: impl Fn() -> Vec<Piece> + 'static,
    redraw: impl Fn(&HtmlElement, &Piece, Option<&Piece>) + 'static,
) -> NodeRef<Div> {
    let parent = NodeRef::<Div>::new();
    Effect::new(move |drawn: Option<Vec<Piece>>| {
        let Some(children) = parent.get().map(|parent| parent.children()) else {
            return Vec::new();
        };
        let (drawn, pieces) = (drawn.unwrap_or_default(), pieces());
        for (index, piece) in pieces.iter().enumerate() {
            if drawn.get(index) != Some(piece)
                && let Some(child) = children.item(index as u32)
            {
                redraw(child.unchecked_ref(), piece, drawn.get(index));
            }
        }
        pieces
    });
    parent
}
