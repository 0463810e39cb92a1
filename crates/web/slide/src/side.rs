//! What stands beside the tiles: the whole picture, the snapshot, par and a few tools.

use leptos::prelude::*;
use parlour_web_shell::widgets::Icon;

use crate::board::{Enlarged, Puzzle};
use crate::coach::par;
use crate::options::NUMBERS;
use crate::tiles::placed;
use crate::wording;

pub fn view(puzzle: Puzzle) -> AnyView {
    let par = par::find(puzzle.session);
    let par = move || par.get().map(|par| view! { <b>"Par "{par.moves}</b>", "{par.label()} });
    view! {
        <div class="slide-side">
            <div class="slide-caption">
                <p class="slide-par">{par}</p>
                <p class="slide-remark" aria-live="polite">{move || remark(puzzle)}</p>
            </div>
            <div class="slide-shelf">
                <div>
                    {picture(puzzle)}
                    {snapshot(puzzle)}
                    {tools(puzzle)}
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn remark(puzzle: Puzzle) -> &'static str {
    match &*puzzle.alike.read() {
        None => "The picture could not be loaded. Play by the numbers.",
        _ if puzzle.artwork.is_stand_in() => {
            "Your picture is not on this device, so this one stands in."
        }
        Some(alike) if !alike.is_empty() => "Tiles that look alike show their numbers.",
        Some(_) => "",
    }
}

fn is_enlarged(puzzle: Puzzle, what: Enlarged) -> impl Fn() -> String + Send {
    move || (puzzle.enlarged.get() == Some(what)).to_string()
}

/// The whole picture, with the missing tile outlined.
fn picture(puzzle: Puzzle) -> AnyView {
    let board = puzzle.board.get_untracked();
    view! {
        <button
            class="slide-thumb slide-picture"
            style=("--side", board.size().side().to_string())
            aria-label=move || format!("Enlarge the picture: {}", puzzle.artwork.description())
            aria-pressed=is_enlarged(puzzle, Enlarged::Picture)
            on:click=move |_| puzzle.toggle(Enlarged::Picture)
        >
            <span class="slide-mark taken-out" style:transform=placed(board.size(), board.gap_home())></span>
        </button>
    }
    .into_any()
}

fn snapshot(puzzle: Puzzle) -> AnyView {
    let snapshots = puzzle.snapshots;
    let label = move || match snapshots.board() {
        Some(board) => format!("Enlarge the snapshot. {}", wording::rows(&board)),
        None => "No snapshot yet. Pin one".to_owned(),
    };
    let press = move |_| match untrack(|| snapshots.board()) {
        Some(_) => puzzle.toggle(Enlarged::Snapshot),
        None => snapshots.pin(),
    };
    view! {
        <button
            class="slide-thumb slide-snapshot"
            class:vacant=move || snapshots.board().is_none()
            aria-label=label
            aria-pressed=is_enlarged(puzzle, Enlarged::Snapshot)
            on:click=press
        >
            <Icon name="pin" />
            {puzzle.pinned_tiles(puzzle.numbered)}
        </button>
    }
    .into_any()
}

fn tools(puzzle: Puzzle) -> AnyView {
    let snapshots = puzzle.snapshots;
    let is_stuck = move || (!snapshots.can_go_back()).then_some("true");
    view! {
        <div class="slide-tools">
            <button class="button small" on:click=move |_| snapshots.pin()>
                <Icon name="pin" /><span>"Snapshot"</span>
            </button>
            <button class="button small" aria-disabled=is_stuck on:click=move |_| snapshots.go_back()>
                <Icon name="history" /><span>"Return"</span><span class="unseen">" to the snapshot"</span>
            </button>
            <button
                class="button small"
                aria-pressed=|| NUMBERS.get().to_string()
                on:click=|_| NUMBERS.set(!NUMBERS.get_untracked())
            >
                <Icon name="hash" /><span>"Numbers"</span>
            </button>
        </div>
    }
    .into_any()
}
