//! Draws an arrangement. Each tile is one element for the whole game, so a move is a transition.

use leptos::prelude::*;
use parlour_slide::{Board, Cell, Size, Tile};

/// The picture comes from the `--picture` of an ancestor.
pub fn view(board: Signal<Board>, numbered: Signal<Vec<Tile>>) -> AnyView {
    let first = board.get_untracked();
    let size = first.size();
    let homes = size.cells().filter(|&home| home != first.gap_home());
    let tiles = homes.map(|home| {
        let tile = Tile::of_home(home);
        let cell = Memo::new(move |_| board.read().cell_of(tile).unwrap_or(home));
        view! {
            <div
                class="slide-tile"
                class:odd=move || size.distance(Cell(0), cell.get()) % 2 == 1
                style:transform=move || placed(size, cell.get())
            >
                {face(size, home, Signal::derive(move || numbered.read().contains(&tile)))}
            </div>
        }
    });
    view! {
        <div class="slide-tiles" aria-hidden="true" style=("--side", size.side().to_string())>
            {tiles.collect_view()}
            <div class="slide-missing" style:transform=placed(size, first.gap_home())>
                {face(size, first.gap_home(), false.into())}
            </div>
        </div>
    }
    .into_any()
}

fn face(size: Size, home: Cell, is_numbered: Signal<bool>) -> impl IntoView {
    view! {
        <div
            class="slide-face"
            style=("--row", size.row(home).to_string())
            style=("--column", size.column(home).to_string())
        >
            <b hidden=move || !is_numbered.get()>{Tile::of_home(home).0}</b>
        </div>
    }
}

/// The transform that takes an element of one cell's size from the top left to `cell`.
pub fn placed(size: Size, cell: Cell) -> String {
    format!("translate({}00%, {}00%)", size.column(cell), size.row(cell))
}

pub fn all(size: Size) -> Vec<Tile> {
    size.cells().map(Tile::of_home).collect()
}
