//! An arrangement pinned beside the board, to compare with or return to.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_game::Action;
use parlour_slide::{Board, Move, Slide};
use parlour_web_shell::Task;
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{announce, toast};

use crate::notes::{Notes, Subject};

const SNAPSHOTS: Notes = Notes("slide.snapshots");

/// The moves are kept rather than the board, so that a return is made of ordinary undos and moves.
#[derive(Clone, Copy)]
pub struct Snapshots {
    session: Session<Slide>,
    line: RwSignal<Option<Vec<Move>>>,
    board: Memo<Option<Board>>,
    loader: Task,
}

impl Snapshots {
    pub fn new(session: Session<Slide>) -> Self {
        let (line, start) = (RwSignal::new(None::<Vec<Move>>), session.deal().board);
        let board = Memo::new(move |_| start.play_all(line.read().as_ref()?).ok());
        let (game, loader) = (session.with_untracked(Subject::of), Task::new());
        loader.run(async move { line.set(SNAPSHOTS.read(game).await) });
        Self { session, line, board, loader }
    }

    /// Tracked.
    pub fn board(self) -> Option<Board> {
        self.board.get()
    }

    pub fn pin(self) {
        if !untrack(|| self.session.is_live()) {
            return;
        }
        let (game, line) = self.session.with_untracked(|play| (Subject::of(play), play.moves()));
        self.loader.cancel();
        self.line.set(Some(line.clone()));
        spawn_local(SNAPSHOTS.write(game, line));
        announce("Snapshot pinned.");
    }

    /// Tracked.
    pub fn can_go_back(self) -> bool {
        let is_elsewhere = |pinned: Board| pinned != *self.session.position().read().board();
        self.session.is_live() && self.board().is_some_and(is_elsewhere)
    }

    pub fn go_back(self) {
        let Some(pinned) = self.line.get_untracked() else {
            return toast("Pin a snapshot first.");
        };
        if !untrack(|| self.can_go_back()) {
            return;
        }
        let current = self.session.with_untracked(|play| play.moves());
        let shared = current.iter().zip(&pinned).take_while(|(a, b)| a == b).count();
        let undos = (shared..current.len()).map(|_| Action::Undo);
        let mut way_back = undos.chain(pinned[shared..].iter().copied().map(Action::Move));
        match way_back.try_for_each(|action| self.session.act(action)) {
            Ok(()) => announce("Back at the snapshot."),
            Err(refusal) => toast(refusal.to_string()),
        }
    }
}
