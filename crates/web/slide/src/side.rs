//! What stands beside the tiles: the whole picture, the snapshot, par and a few tools.

use leptos::prelude::*;
use parlour_web_shell::format::rich;
use parlour_web_shell::widgets::{Icon, remount};

use crate::preferences::NUMBERS;
use crate::puzzle::{Enlarged, Puzzle};
use crate::text;
use crate::tray::tiles::{self, Numbered, placed};
use crate::wording::{result, spoken};

pub fn view(puzzle: Puzzle) -> AnyView {
    let par = Memo::new(move |_| {
        let par = puzzle.par.length()?;
        Some(puzzle.session.with(|play| result::standing_par(par, play.position())))
    });
    view! {
        <div class="slide-side">
            <div class="slide-caption">
                <p class="slide-par">{move || par.get().map(|par| rich(result::par_caption(par)))}</p>
                <p class="slide-remark" aria-live="polite">{move || remark(puzzle)}</p>
            </div>
            <div class="slide-aids">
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

/// The picture or the snapshot at full size, to lay over the tiles.
pub fn enlargement(puzzle: Puzzle) -> AnyView {
    let enlarged = move |what| {
        let (content, label) = match what {
            Enlarged::Picture => {
                (view! { <div class="slide-picture"></div> }.into_any(), text::enlarged_picture())
            }
            Enlarged::Snapshot => (pinned_tiles(puzzle), text::enlarged_snapshot()),
        };
        view! { <div class="slide-enlarged" aria-hidden="true">{content} <p dir="auto">{label}</p></div> }.into_any()
    };
    remount(move || puzzle.enlarged.get(), enlarged)
}

fn pinned_tiles(puzzle: Puzzle) -> AnyView {
    remount(
        move || puzzle.snapshot.board.get(),
        move |board| tiles::view(board.into(), puzzle.numbered.into()),
    )
}

fn remark(puzzle: Puzzle) -> Option<String> {
    match &*puzzle.alike.read() {
        Numbered::All => Some(text::picture_failed()),
        _ if puzzle.artwork.is_stand_in() => Some(text::picture_stands_in()),
        Numbered::Only(alike) => (!alike.is_empty()).then(text::tiles_alike),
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
            dir="ltr"
            style=("--side", board.size().width().to_string())
            aria-label=move || text::enlarge_picture(puzzle.artwork.description())
            aria-pressed=is_enlarged(puzzle, Enlarged::Picture)
            on:click=move |_| puzzle.toggle(Enlarged::Picture)
        >
            <span class="slide-mark taken-out" style:transform=placed(board.size(), board.gap_home())></span>
        </button>
    }
    .into_any()
}

fn snapshot(puzzle: Puzzle) -> AnyView {
    let pinned = puzzle.snapshot.board;
    let label = move || match pinned.get() {
        Some(board) => text::enlarge_snapshot(spoken::rows(&board)),
        None => text::no_snapshot(),
    };
    let press = move |_| match pinned.get_untracked() {
        Some(_) => puzzle.toggle(Enlarged::Snapshot),
        None => puzzle.snapshot.pin(),
    };
    view! {
        <button
            class="slide-thumb slide-snapshot"
            dir="ltr"
            class:vacant=move || pinned.read().is_none()
            aria-label=label
            aria-pressed=is_enlarged(puzzle, Enlarged::Snapshot)
            on:click=press
        >
            <Icon name="pin" />
            {pinned_tiles(puzzle)}
        </button>
    }
    .into_any()
}

fn tools(puzzle: Puzzle) -> AnyView {
    let snapshot = puzzle.snapshot;
    let can_return = Memo::new(move |_| snapshot.can_return());
    view! {
        <div class="slide-tools">
            <button class="button small" on:click=move |_| snapshot.pin()>
                <Icon name="pin" /><span>{text::snapshot()}</span>
            </button>
            <button
                class="button small"
                aria-label=text::return_label()
                aria-disabled=move || (!can_return.get()).then_some("true")
                on:click=move |_| snapshot.offer_return()
            >
                <Icon name="history" /><span>{text::r#return()}</span>
            </button>
            <button
                class="button small"
                aria-pressed=move || puzzle.services.settings.get(NUMBERS).to_string()
                on:click=move |_| puzzle.toggle_numbers()
            >
                <Icon name="hash" /><span>{text::numbers()}</span>
            </button>
        </div>
    }
    .into_any()
}
