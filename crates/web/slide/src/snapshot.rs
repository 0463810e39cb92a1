//! An arrangement pinned beside the board, to compare with or return to.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_slide::{Board, Move, Slide};
use parlour_web_shell::table::Session;
use parlour_web_shell::widgets::{Confirm, remount};
use parlour_web_shell::{Services, Task};

use crate::notes::Note;
use crate::text;

/// The moves are kept rather than the board, so that a return is made of ordinary undos and moves.
#[derive(Clone, Copy)]
pub struct Snapshot {
    services: Services,
    session: Session<Slide>,
    note: Note,
    line: RwSignal<Option<Vec<Move>>>,
    pub board: Memo<Option<Board>>,
    loader: Task,
    is_warning: RwSignal<bool>,
}

impl Snapshot {
    pub fn new(services: Services, session: Session<Slide>) -> Self {
        let (line, start) = (RwSignal::new(None::<Vec<Move>>), session.deal().board);
        let board = Memo::new(move |_| start.play_all(line.read().as_ref()?).ok());
        let note = session.with_untracked(|play| Note::new(services, "slide.snapshots", play));
        let loader = Task::new();
        loader.run(async move { line.set(note.read().await) });
        Self { services, session, note, line, board, loader, is_warning: RwSignal::new(false) }
    }

    pub fn pin(self) {
        if !untrack(|| self.session.is_live()) {
            return;
        }
        let line = self.session.with_untracked(|play| play.moves());
        self.loader.cancel();
        self.line.set(Some(line.clone()));
        self.note.write(line);
        self.services.notices.announce(text::snapshot_pinned());
    }

    /// The running effect or view follows it.
    pub fn can_return(self) -> bool {
        let is_elsewhere = |pinned: Board| pinned != *self.session.position().read().board();
        self.board.get().is_some_and(is_elsewhere) && self.session.is_live()
    }

    /// Asks first if that would be the game's first help.
    pub fn offer_return(self) {
        if self.board.get_untracked().is_none() {
            self.services.notices.toast(text::snapshot_needed());
        } else if untrack(|| self.can_return()) {
            let is_helped = self.session.with_untracked(|play| play.summary().helped);
            match !is_helped && self.way_back().contains(&Action::Undo) {
                true => self.is_warning.set(true),
                false => self.go_back(),
            }
        }
    }

    pub fn warning(self) -> AnyView {
        let dialog = move |()| {
            view! {
                <Confirm
                    title=text::return_title()
                    action=text::r#return()
                    on_confirm=move |()| self.go_back()
                    on_close=move |()| self.is_warning.set(false)
                >
                    {text::return_warning()}
                </Confirm>
            }
            .into_any()
        };
        remount(move || self.is_warning.get().then_some(()), dialog)
    }

    fn way_back(self) -> Vec<Action<Move>> {
        let current = self.session.with_untracked(|play| play.moves());
        let pinned = self.line.get_untracked().unwrap_or_default();
        let shared = current.iter().zip(&pinned).take_while(|(a, b)| a == b).count();
        let undos = (shared..current.len()).map(|_| Action::Undo);
        undos.chain(pinned[shared..].iter().copied().map(Action::Move)).collect()
    }

    fn go_back(self) {
        // These moves were legal once, so only a game that has ended since refuses them.
        if self.way_back().into_iter().all(|action| self.session.act(action).is_ok()) {
            self.services.notices.announce(text::returned());
        }
    }
}
