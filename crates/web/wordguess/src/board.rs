//! Turns keys into guesses.

use std::collections::VecDeque;

use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::browser::{Cue, cue, rng, sleep};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{announce, toast};
use parlour_web_words::lists::ListNote;
use parlour_web_words::{Key, Keyboard};
use parlour_wordguess::{Error, Move, Position, Secret, WordGuess, adversary};
use parlour_words::Letter;

use crate::grid::{self, Motion};
use crate::vocabulary::Vocabulary;
use crate::{hints, wording};

#[derive(Clone, Copy)]
struct Typist {
    session: Session<WordGuess>,
    typed: RwSignal<Vec<Letter>>,
    motion: Motion,
    /// `None` until the word lists have loaded.
    vocabulary: StoredValue<Option<Vocabulary>>,
    /// Keys wait here, in order, while an Enter waits for the lists.
    waiting: StoredValue<VecDeque<Key>>,
    loader: Task,
    flip_timer: Task,
}

pub fn view(session: Session<WordGuess>) -> AnyView {
    let typist = Typist {
        session,
        typed: RwSignal::default(),
        motion: Motion::new(),
        vocabulary: StoredValue::new(None),
        waiting: StoredValue::default(),
        loader: Task::new(),
        flip_timer: Task::new(),
    };
    typist.load_words();
    hints::offer(session, typist.typed);

    let settled = typist.motion.settled_boards(session.position());
    let marks = move |letter| {
        settled.read().iter().map(|board| grid::key_mark(board.key(letter))).collect::<Vec<_>>()
    };
    view! {
        <div class="word-table">
            <ListNote list=session.deal().list />
            {grid::view(session, Some(typist.typed.into()), typist.motion)}
            <Keyboard list=session.deal().list marks press=move |key| typist.press(key) editing=true />
        </div>
    }
    .into_any()
}

impl Typist {
    fn load_words(self) {
        self.loader.run(async move {
            match Vocabulary::of(&self.session.deal()).await {
                Ok(vocabulary) => self.vocabulary.set_value(Some(vocabulary)),
                Err(cause) => {
                    self.waiting.write_value().clear();
                    return toast(cause);
                }
            }
            let waiting = std::mem::take(&mut *self.waiting.write_value());
            waiting.into_iter().for_each(|key| self.press(key));
        });
    }

    fn press(self, key: Key) {
        if !untrack(|| self.session.is_live()) {
            return;
        }
        let is_first_in_line = self.waiting.read_value().is_empty();
        if !is_first_in_line || key == Key::Enter && self.vocabulary.read_value().is_none() {
            self.waiting.write_value().push_back(key);
            if is_first_in_line {
                self.load_words();
            }
            return;
        }
        let deal = self.session.deal();
        match key {
            Key::Letter(letter) if self.typed.read_untracked().len() < deal.length() => {
                self.typed.write().push(letter);
            }
            Key::Letter(_) => {}
            Key::Accent(accent) => {
                if let Some(last) = self.typed.write().last_mut() {
                    *last =
                        deal.list.typed(&format!("{}{accent}", last.as_char())).unwrap_or(*last);
                }
            }
            Key::Erase => _ = self.typed.write().pop(),
            Key::Enter => self.guess().unwrap_or_else(|cause| self.refuse(cause)),
        }
    }

    fn guess(self) -> Result<(), String> {
        let position = self.session.position().get_untracked();
        let Some(vocabulary) = self.vocabulary.get_value() else { return Ok(()) };
        let mv = move_for(&position, &self.typed.read_untracked(), &vocabulary);
        let mv = mv.map_err(|error| error.to_string())?;
        self.session.play(mv).map_err(|error| error.to_string())?;

        self.typed.set(Vec::new());
        let row = position.guesses().len();
        announce(wording::spoken_guess(&self.session.position().read_untracked(), row));
        self.motion.flipping.set(Some(row));
        self.flip_timer.run(async move {
            sleep(grid::flip_ms(position.deal())).await;
            self.motion.flipping.set(None);
        });
        Ok(())
    }

    fn refuse(self, cause: String) {
        toast(cause);
        cue(Cue::Refusal);
        *self.motion.refusals.write() += 1;
    }
}

fn move_for(position: &Position, typed: &[Letter], vocabulary: &Vocabulary) -> Result<Move, Error> {
    let word = position.check(typed, vocabulary.guesses.as_ref())?;
    match position.deal().secret {
        Secret::Adversary { .. } => {
            adversary::reply(position, word, &vocabulary.answers, &mut rng())
        }
        _ => Ok(Move::Guess(word)),
    }
}
