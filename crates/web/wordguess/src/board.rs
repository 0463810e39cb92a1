//! Turns keys into guesses.

use std::collections::VecDeque;

use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::browser::{Cue, cue, sleep};
use parlour_web_shell::table::Session;
use parlour_web_shell::widgets::{announce, toast};
use parlour_web_words::{Key, Keyboard};
use parlour_wordguess::{Move, WordGuess};
use parlour_words::{Dictionary, Letter};

use crate::grid::{self, Motion};
use crate::{vocabulary, wording};

#[derive(Clone, Copy)]
struct Typist {
    session: Session<WordGuess>,
    typed: RwSignal<Vec<Letter>>,
    motion: Motion,
    /// `None` until the word lists have loaded.
    dictionary: StoredValue<Option<Option<Dictionary>>>,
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
        dictionary: StoredValue::new(None),
        waiting: StoredValue::default(),
        loader: Task::new(),
        flip_timer: Task::new(),
    };
    typist.load_words();

    let settled = typist.motion.settled_boards(session.position());
    let marks = move |letter| {
        settled.read().iter().map(|board| grid::key_mark(board.key(letter))).collect::<Vec<_>>()
    };
    view! {
        <div class="word-table">
            {grid::view(session, typist.typed.into(), typist.motion)}
            <Keyboard list=session.deal().list marks press=move |key| typist.press(key) editing=true />
        </div>
    }
    .into_any()
}

impl Typist {
    fn load_words(self) {
        self.loader.run(async move {
            match vocabulary::guesses(&self.session.deal()).await {
                Ok(dictionary) => self.dictionary.set_value(Some(dictionary)),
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
        if !is_first_in_line || key == Key::Enter && self.dictionary.read_value().is_none() {
            self.waiting.write_value().push_back(key);
            return is_first_in_line.then(|| self.load_words()).unwrap_or(());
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
        let dictionary = self.dictionary.get_value().flatten();
        let word = position.check(&self.typed.read_untracked(), dictionary.as_ref());
        let mv = Move::Guess(word.map_err(|error| error.to_string())?);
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
