//! The player thinks of a word, and the computer asks for letters.

mod check;
mod panel;

use leptos::prelude::*;
use parlour_hangman::coach::Ask;
use parlour_hangman::{Hangman, Move, Places, Slot, Turn};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{focus_board, on_key};
use parlour_web_shell::old_table::{Advice, Session};
use parlour_web_shell::widgets::{announce, remount, toast};
use parlour_words::Letter;

use crate::{blanks, coach, wording};

#[derive(Clone, Copy)]
pub struct Interview {
    session: Session<Hangman>,
    /// The computer's question, or why it has none. `None` while it thinks.
    asked: RwSignal<Option<Result<Letter, String>>>,
    /// An earlier letter whose answer is being changed.
    correcting: RwSignal<Option<Letter>>,
    /// Where the player has put the letter so far.
    picked: RwSignal<Places>,
    /// Answers that no known word gives together.
    conflict: RwSignal<Vec<Turn>>,
    thinker: Task,
}

impl Interview {
    pub fn begin(session: Session<Hangman>) -> Self {
        let interview = Self {
            session,
            asked: RwSignal::new(None),
            correcting: RwSignal::new(None),
            picked: RwSignal::default(),
            conflict: RwSignal::default(),
            thinker: Task::new(),
        };
        Effect::new(move || {
            session.position().track();
            if session.is_live() {
                untrack(|| interview.think());
            }
        });
        on_key(move |event| untrack(|| interview.press(&event.key())));
        session.on_hint(move || {
            session.say(Advice::new("Tap each blank where the letter belongs, then answer. Short words with rare letters are the hardest to find."));
        });
        interview
    }

    /// The word, with a button in each place that the letter may take.
    pub fn word(self) -> AnyView {
        let position = self.session.position();
        let slots = Memo::new(move |_| position.read().slots());
        let place = move |index: usize| {
            let state = move || {
                Some((
                    self.is_open(index),
                    blanks::face(slots.read()[index], position.read().list()),
                ))
            };
            remount(state, move |(is_open, face)| match is_open {
                true => self.place_button(index),
                false => blanks::blank(face, index),
            })
        };
        let label = move || blanks::spoken(&slots.read(), position.read().list());
        view! { <div role="group" aria-label=label>{blanks::layout(&position.read_untracked(), place)}</div> }
            .into_any()
    }

    fn place_button(self, place: usize) -> AnyView {
        let is_picked = move || self.picked.get().contains(place);
        view! {
            <button
                class="blank open"
                aria-label=format!("Place {}", place + 1)
                aria-pressed=move || is_picked().to_string()
                on:click=move |_| self.toggle(place)
                on:mousedown=|event| event.prevent_default()
            >
                {move || self.letter().filter(|_| is_picked()).map(|letter| self.upper(letter))}
            </button>
        }
        .into_any()
    }

    /// The letter that wants an answer. Tracked.
    fn letter(self) -> Option<Letter> {
        self.correcting.get().or_else(|| self.asked.get()?.ok())
    }

    fn upper(self, letter: Letter) -> char {
        self.session.position().read_untracked().list().upper(letter)
    }

    /// Tracked.
    fn is_open(self, place: usize) -> bool {
        self.session.is_live()
            && match self.session.position().read().slots().get(place) {
                Some(Slot::Blank) => true,
                Some(&Slot::Found(letter)) => self.correcting.get() == Some(letter),
                _ => false,
            }
    }

    fn think(self) {
        let (deal, board) = (self.session.deal(), self.session.position().read().board().clone());
        self.asked.set(None);
        self.correct(None);
        self.thinker.run(async move {
            let answer = coach::advice(&deal, Ask::NextLetter(board)).await;
            self.conflict.set(answer.as_ref().map(|it| it.conflict.clone()).unwrap_or_default());
            self.asked.set(Some(answer.map(|it| it.best.letter)));
        });
    }

    fn correct(self, turn: Option<Turn>) {
        self.correcting.set(turn.map(|turn| turn.letter));
        self.picked.set(turn.map_or(Places::NONE, |turn| turn.places));
    }

    fn toggle(self, place: usize) {
        if self.letter().is_some() && self.is_open(place) {
            let picked = self.picked.get();
            let others = picked.iter().filter(|&other| other != place);
            self.picked.set(others.chain((!picked.contains(place)).then_some(place)).collect());
        }
    }

    /// The answer as it stands. Tracked.
    fn turn(self) -> Option<Turn> {
        Some(Turn { letter: self.letter()?, places: self.picked.get() })
    }

    fn answer(self) {
        let Some(turn) = self.turn().filter(|_| self.session.is_live()) else { return };
        if self.session.position().read().board().turn(turn.letter) == Some(turn) {
            return self.correct(None);
        }
        match self.session.play(Move::Answer(turn.letter, turn.places)) {
            Ok(()) => announce(wording::turn(turn, &self.session.deal().list)),
            Err(error) => return toast(error.to_string()),
        }
        // At once, so that a second press does not answer the same question.
        self.asked.set(None);
        self.correct(None);
    }

    fn press(self, key: &str) -> bool {
        match (key, key.parse::<usize>()) {
            _ if !self.session.is_live() => return false,
            ("Enter", _) => self.answer(),
            ("Escape", _) => self.correct(None),
            (_, Ok(digit)) => self.toggle((digit + 9) % 10),
            _ => return false,
        }
        focus_board();
        true
    }
}
