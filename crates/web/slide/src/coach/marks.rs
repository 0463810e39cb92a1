//! What the coach draws on the tiles.

use leptos::prelude::*;
use parlour_slide::{Board, Cell, Tile};
use parlour_web_shell::widgets::Icon;

use super::Coach;
use crate::tiles::placed;

#[derive(Clone)]
pub struct Marks {
    pub board: Board,
    /// The tile to slide on that board.
    pub next: Tile,
    pub errand: Option<Errand>,
}

/// A step of a lesson. It stays lit through the moves that it takes.
#[derive(Clone, PartialEq)]
pub struct Errand {
    pub tile: Tile,
    pub target: Cell,
    pub finished: Vec<Cell>,
    pub why: String,
}

pub fn view(coach: Coach, board: Memo<Board>) -> AnyView {
    let errand = Memo::new(move |_| coach.marks.read().as_ref()?.errand.clone());
    let next = move || {
        let (marks, board) = (coach.marks.read(), board.get());
        arrow(&board, marks.as_ref().filter(|marks| marks.board == board)?.next)
    };
    view! {
        <div class="slide-marks" aria-hidden="true">
            {move || errand.get().map(|errand| lit(errand, board))}
            {next}
        </div>
    }
    .into_any()
}

fn lit(Errand { tile, target, finished, .. }: Errand, board: Memo<Board>) -> AnyView {
    let size = board.read_untracked().size();
    let done = |cell| {
        view! { <div class="slide-mark finished" style:transform=placed(size, cell)><Icon name="check" /></div> }
    };
    let on_tile = move || board.read().cell_of(tile).map(|cell| placed(size, cell));
    view! {
        {finished.into_iter().map(done).collect_view()}
        <div class="slide-mark target" style:transform=placed(size, target)><Icon name="flag" /></div>
        <div class="slide-mark watched" style:transform=on_tile></div>
    }
    .into_any()
}

/// Points the way that a tile can slide.
pub fn arrow(board: &Board, tile: Tile) -> Option<AnyView> {
    let cell = board.cell_of(tile)?;
    let class = format!("slide-mark next {}", board.direction_at(cell)?);
    let transform = placed(board.size(), cell);
    Some(
        view! { <div class=class style:transform=transform><Icon name="arrow-left" /></div> }
            .into_any(),
    )
}
