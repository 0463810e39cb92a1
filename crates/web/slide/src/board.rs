//! The tray of tiles, and everything that stands around it.

use leptos::prelude::*;
use parlour_slide::{Board, Cell, Direction, Move, Slide, Tile};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{Cue, cue};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{announce, remount, toast};

use crate::artwork::Artwork;
use crate::coach::{Coach, marks};
use crate::options::NUMBERS;
use crate::snapshot::Snapshots;
use crate::{alike, cells, keys, side, tiles, wording};

/// What the parts of the screen share about the game on the table.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub session: Session<Slide>,
    pub board: Memo<Board>,
    pub artwork: Artwork,
    /// The tiles that cannot be told apart, or `None` if the picture failed to load.
    pub alike: RwSignal<Option<Vec<Tile>>>,
    pub numbered: Signal<Vec<Tile>>,
    pub snapshots: Snapshots,
    pub enlarged: RwSignal<Option<Enlarged>>,
}

/// What is laid over the tiles for a closer look.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Enlarged {
    Picture,
    Snapshot,
}

pub fn view(session: Session<Slide>, coach: Coach) -> AnyView {
    let puzzle = Puzzle::new(session, coach);
    let side = puzzle.board.read_untracked().size().side();
    keys::listen(puzzle);
    view! {
        <div
            class="slide-table"
            class:solved=move || puzzle.board.read().is_solved()
            class:celebrating=move || session.is_celebrating()
            style=("--picture", move || puzzle.artwork.css())
        >
            <div class="slide-tray" style=("--side", side.to_string())>
                <div class="slide-well">
                    {tiles::view(puzzle.board.into(), puzzle.numbered)}
                    <div class="slide-whole"></div>
                    {marks::view(coach, puzzle.board)}
                    {remount(move || puzzle.enlarged.get(), move |what| puzzle.enlargement(what))}
                    {cells::view(puzzle)}
                </div>
            </div>
            {side::view(puzzle)}
        </div>
    }
    .into_any()
}

impl Puzzle {
    fn new(session: Session<Slide>, coach: Coach) -> Self {
        let deal = session.deal();
        let alike = RwSignal::new(Some(Vec::new()));
        let numbered = Memo::new(move |_| {
            let wants_all = NUMBERS.get() || coach.is_teaching();
            alike.get().filter(|_| !wants_all).unwrap_or_else(|| tiles::all(deal.board.size()))
        });
        let puzzle = Self {
            session,
            board: Memo::new(move |_| *session.position().read().board()),
            artwork: Artwork::new(deal.picture),
            alike,
            numbered: numbered.into(),
            snapshots: Snapshots::new(session),
            enlarged: RwSignal::new(None),
        };
        puzzle.find_alike_tiles();
        Effect::new(move || {
            puzzle.board.track();
            puzzle.enlarged.set(None);
        });
        puzzle
    }

    fn find_alike_tiles(self) {
        let (size, finder) = (self.board.read_untracked().size(), Task::new());
        Effect::new(move || {
            if let Some(url) = self.artwork.url() {
                finder.run(async move { self.alike.set(alike::find(&url, size).await.ok()) });
            }
        });
    }

    pub fn is_live(self) -> bool {
        untrack(|| self.session.is_live())
    }

    pub fn push(self, mv: Move) {
        let before = self.board.get_untracked();
        match self.session.play(mv) {
            Ok(()) => announce(wording::spoken_push(&before, mv)),
            Err(refusal) => toast(refusal.to_string()),
        }
    }

    /// Pushes the tile in `from` if it can go that way, or else the one beside the gap that can.
    pub fn slide(self, from: Option<Cell>, direction: Direction) {
        if !self.is_live() {
            return;
        }
        let board = self.board.get_untracked();
        let held = from.filter(|&cell| board.direction_at(cell) == Some(direction));
        match held.and_then(|cell| board.move_at(cell)).or_else(|| board.move_towards(direction)) {
            Some(mv) => self.push(mv),
            None => {
                cue(Cue::Refusal);
                announce(format!("No tile can slide {direction}."));
            }
        }
    }

    pub fn tap(self, cell: Cell) {
        if self.enlarged.get_untracked().is_some() {
            return self.enlarged.set(None);
        }
        let tile = self.board.read_untracked().tile_at(cell);
        if let Some(tile) = tile.filter(|_| self.is_live()) {
            self.push(Move(tile));
        }
    }

    pub fn toggle(self, what: Enlarged) {
        self.enlarged.update(|shown| *shown = (*shown != Some(what)).then_some(what));
    }

    fn enlargement(self, what: Enlarged) -> AnyView {
        let (content, label) = match what {
            Enlarged::Picture => {
                (view! { <div class="slide-picture"></div> }.into_any(), "Picture")
            }
            Enlarged::Snapshot => (self.pinned_tiles(self.numbered), "Snapshot"),
        };
        view! {
            <div class="slide-enlarged" aria-hidden="true">
                {content} <p>{label}" · tap to go back"</p>
            </div>
        }
        .into_any()
    }

    pub fn pinned_tiles(self, numbered: Signal<Vec<Tile>>) -> AnyView {
        remount(move || self.snapshots.board(), move |board| tiles::view(board.into(), numbered))
    }
}
