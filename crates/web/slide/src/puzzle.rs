//! What the parts of the screen share about the game on the table.

use leptos::prelude::*;
use parlour_game::PlayError;
use parlour_slide::{Board, Move, Slide};
use parlour_web_shell::services::Cue;
use parlour_web_shell::table::Session;
use parlour_web_shell::{Services, Task};

use crate::artwork::Artwork;
use crate::par::KnownPar;
use crate::preferences::NUMBERS;
use crate::snapshot::Snapshot;
use crate::tray::Intent;
use crate::tray::marks::Marks;
use crate::tray::tiles::Numbered;
use crate::wording::spoken;
use crate::{alike, text};

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub services: Services,
    pub session: Session<Slide>,
    pub board: Memo<Board>,
    pub artwork: Artwork,
    /// The tiles that need their numbers to be told apart: all, if the picture failed to load.
    pub alike: RwSignal<Numbered>,
    pub numbered: Memo<Numbered>,
    pub marks: RwSignal<Option<Marks>>,
    pub par: KnownPar,
    pub snapshot: Snapshot,
    pub enlarged: RwSignal<Option<Enlarged>>,
    /// Moves that a screen reader has yet to be told of, each with the board before it.
    unspoken: StoredValue<Vec<(Board, Move)>>,
}

/// What is laid over the tiles for a closer look.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Enlarged {
    Picture,
    Snapshot,
}

impl Puzzle {
    pub fn new(services: Services, session: Session<Slide>) -> Self {
        let (alike, marks) =
            (RwSignal::new(Numbered::Only(Vec::new())), RwSignal::new(None::<Marks>));
        // Lessons and reviews speak of tiles by number.
        let is_teaching =
            Memo::new(move |_| marks.read().as_ref().is_some_and(|it| it.errand.is_some()));
        let numbered = Memo::new(move |_| {
            let wants_all =
                services.settings.get(NUMBERS) || is_teaching.get() || session.is_reviewing();
            if wants_all { Numbered::All } else { alike.get() }
        });
        let puzzle = Self {
            services,
            session,
            board: Memo::new(move |_| *session.position().read().board()),
            artwork: Artwork::new(session.deal().picture),
            alike,
            numbered,
            marks,
            par: session.with_untracked(|play| KnownPar::find(services, play)),
            snapshot: Snapshot::new(services, session),
            enlarged: RwSignal::new(None),
            unspoken: StoredValue::default(),
        };
        puzzle.find_alike_tiles();
        Effect::new(move || {
            puzzle.board.track();
            puzzle.close_enlargement();
        });
        Effect::new(move || {
            session.painted().track();
            puzzle.speak_moves();
        });
        puzzle
    }

    pub fn obey(self, intent: Intent) {
        let is_spent = matches!(intent, Intent::Tap(_)) && self.close_enlargement();
        if is_spent || !untrack(|| self.session.is_live()) {
            return;
        }
        match (intent.meaning(&self.board.get_untracked()), intent.direction()) {
            (Some(mv), _) => self.push(mv),
            (None, Some(direction)) => {
                self.services.cues.play(Cue::Refusal);
                self.services
                    .notices
                    .announce(text::nothing_slides(spoken::direction_key(direction)));
            }
            (None, None) => {}
        }
    }

    pub fn toggle(self, what: Enlarged) {
        self.enlarged.update(|shown| *shown = (*shown != Some(what)).then_some(what));
    }

    pub fn toggle_numbers(self) {
        let settings = self.services.settings;
        settings.set(NUMBERS, !settings.peek(NUMBERS));
    }

    fn push(self, mv: Move) {
        let before = self.board.get_untracked();
        match self.session.play(mv) {
            Ok(()) => self.unspoken.write_value().push((before, mv)),
            Err(PlayError::Illegal(error)) => self.services.notices.toast(spoken::refusal(&error)),
            // The game has ended, which the screen shows.
            Err(_) => {}
        }
    }

    fn speak_moves(self) {
        for (before, mv) in std::mem::take(&mut *self.unspoken.write_value()) {
            self.services.notices.announce(spoken::push_made(&before, mv));
        }
    }

    /// Returns whether one was open.
    fn close_enlargement(self) -> bool {
        let is_open = self.enlarged.get_untracked().is_some();
        if is_open {
            self.enlarged.set(None);
        }
        is_open
    }

    fn find_alike_tiles(self) {
        let (size, finder) = (self.board.read_untracked().size(), Task::new());
        Effect::new(move || {
            let Some(url) = self.artwork.url() else { return };
            finder.run(async move {
                self.alike.set(alike::find(&url, size).await.map_or(Numbered::All, Numbered::Only));
            });
        });
    }
}
