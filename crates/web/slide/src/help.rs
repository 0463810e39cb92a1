use leptos::prelude::*;
use parlour_slide::{Board, Bundled, Move, Tile};
use parlour_web_pictures::{MAX_MEGABYTES, MAX_MEGAPIXELS};
use parlour_web_shell::widgets::Icon;

use crate::artwork::Artwork;
use crate::coach::marks;
use crate::{tiles, wording};

pub fn view() -> AnyView {
    view! {
        <p>"One tile is taken out and the rest are shuffled. Slide them back into a picture. Any tile may be the missing one, so the gap can belong anywhere: the small picture outlines its place."</p>
        {example("1 2 3 4 0 5 7 8 9", Tile(5), "Tap a tile beside the gap to slide it in. You can also swipe, or use the arrow keys.")}
        {example("1 0 3 4 2 6 7 5 9", Tile(5), "Tap a tile further along the gap’s row or column to push several. Each tile that slides is one move.")}
        <h3>"Beside the board"</h3>
        <p>"Tap the small picture for a closer look. "<b>"Snapshot"</b>" pins the tiles as they lie, to compare with or "<b>"Return"</b>" to. "<b>"Par"</b>" is the length of the best solution that the coach knows."</p>
        <h3>"Stuck?"</h3>
        <p><b>"Hint"</b>" lights the next move. "<b>"Teach me"</b>" walks you through the row-by-row method, which solves any size. "<b>"Show me"</b>" plays to the end, and counts as a loss."</p>
        <h3>"Your own picture"</h3>
        <p>"Add one under New, or drop or paste it on the page: up to "{MAX_MEGABYTES}" MB and "{MAX_MEGAPIXELS}" megapixels. A smaller copy is kept, without its place and camera data. It stays on this device unless you log in, and never travels in a link."</p>
    }
    .into_any()
}

fn example(start: &str, tile: Tile, caption: &'static str) -> AnyView {
    let before: Board = start.parse().expect("the example is a board");
    let after = before.play(Move(tile)).expect("the example is legal");
    let tray = |board: Board, pointed: Option<Tile>| {
        view! {
            <div class="slide-tray" role="img" aria-label=wording::rows(&board) style=("--side", "3")>
                <div class="slide-well">
                    {tiles::view(board.into(), tiles::all(board.size()).into())}
                    {pointed.and_then(|tile| marks::arrow(&board, tile))}
                </div>
            </div>
        }
    };
    view! {
        <figure class="slide-example" style=("--picture", Artwork::new(Bundled::Coffee.into()).css())>
            {tray(before, Some(tile))}
            <Icon name="chevron-right" />
            {tray(after, None)}
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}
