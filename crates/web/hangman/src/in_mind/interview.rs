//! The computer's question, and the answer that the player is putting together.

use leptos::prelude::*;
use parlour_hangman::{Hangman, Move, Places, Slot, Turn};
use parlour_web_shell::table::Session;
use parlour_web_shell::{Services, Task};
use parlour_words::Letter;

use crate::error::Error;
use crate::vocabulary;
use crate::wording::{refusal, spoken};

/// A view follows whatever it reads through these methods.
#[derive(Clone, Copy)]
pub struct Interview {
    pub session: Session<Hangman>,
    services: Services,
    /// The computer's question, or why it has none. `None` while it thinks.
    pub asked: RwSignal<Option<Result<Letter, Error>>>,
    /// An earlier letter whose answer is being changed.
    pub correcting: RwSignal<Option<Letter>>,
    /// Where the player has put the letter so far.
    pub picked: RwSignal<Places>,
    /// Answers that no known word gives together.
    pub conflict: RwSignal<Vec<Turn>>,
    inquiry: Task,
}

impl Interview {
    pub fn begin(session: Session<Hangman>, services: Services) -> Self {
        let (asked, correcting, picked, conflict) = Default::default();
        let interview =
            Self { session, services, asked, correcting, picked, conflict, inquiry: Task::new() };
        Effect::new(move || {
            session.position().track();
            if session.is_live() {
                untrack(|| interview.think());
            }
        });
        interview
    }

    /// The letter that wants an answer.
    pub fn letter(self) -> Option<Letter> {
        self.correcting.get().or_else(|| self.asked.get()?.ok())
    }

    /// The answer as it stands.
    pub fn turn(self) -> Option<Turn> {
        Some(Turn { letter: self.letter()?, places: self.picked.get() })
    }

    /// Whether the letter may be put in this place.
    pub fn is_open(self, place: usize) -> bool {
        self.session.is_live()
            && match self.session.position().read().slots().get(place) {
                Some(Slot::Blank) => true,
                Some(&Slot::Found(letter)) => self.correcting.get() == Some(letter),
                _ => false,
            }
    }

    pub fn upper(self, letter: Letter) -> char {
        self.session.position().read_untracked().list().upper(letter)
    }

    pub fn think(self) {
        let position = self.session.position().get_untracked();
        self.asked.set(None);
        self.correct(None);
        self.inquiry.run(async move {
            let advice =
                vocabulary::advice(self.services, &position).await.map(|(advice, _)| advice);
            self.conflict.set(advice.iter().flat_map(|it| it.conflict.clone()).collect());
            self.asked.set(Some(advice.map(|it| it.best.letter)));
        });
    }

    /// Reopens an earlier answer, or with `None` goes back to the computer's question.
    pub fn correct(self, turn: Option<Turn>) {
        self.correcting.set(turn.map(|turn| turn.letter));
        self.picked.set(turn.map_or(Places::NONE, |turn| turn.places));
    }

    pub fn toggle(self, place: usize) {
        if self.letter().is_some() && self.is_open(place) {
            let picked = self.picked.get();
            let others = picked.iter().filter(|&other| other != place);
            self.picked.set(others.chain((!picked.contains(place)).then_some(place)).collect());
        }
    }

    pub fn answer(self) {
        let Some(turn) = self.turn().filter(|_| self.session.is_live()) else { return };
        if self.session.position().read().board().turn(turn.letter) == Some(turn) {
            return self.correct(None);
        }
        let (notices, list) = (self.services.notices, self.session.deal().list);
        match self.session.play(Move::Answer(turn.letter, turn.places)) {
            Ok(()) => notices.announce(spoken::turn(turn, &list)),
            Err(error) => return notices.toast(refusal::of_move(&error, &list)),
        }
        // At once, so that a second press does not answer the same question.
        self.asked.set(None);
        self.correct(None);
    }
}
