//! Turns keys into guesses.

use std::sync::Arc;

use leptos::prelude::*;
use parlour_hangman::{Hangman, Move, Secret, adversary};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{Cue, cue, rng};
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{announce, toast};
use parlour_web_words::{Key, KeyMark, Keyboard};
use parlour_words::{Letter, Word};

use crate::{vocabulary, wording};

#[derive(Clone, Copy)]
struct Guesser {
    session: Session<Hangman>,
    opponent: StoredValue<Opponent>,
    loader: Task,
}

#[derive(Clone)]
enum Opponent {
    Honest,
    /// An adversary whose words are on their way. These letters wait for them.
    Loading(Vec<Letter>),
    Adversary(Arc<[Word]>),
}

/// What tries a letter in this game.
pub fn guesser(session: Session<Hangman>) -> Callback<Letter> {
    let guesser =
        Guesser { session, opponent: StoredValue::new(Opponent::Honest), loader: Task::new() };
    if matches!(session.deal().secret, Secret::Adversary(_)) {
        guesser.opponent.set_value(Opponent::Loading(Vec::new()));
        guesser.load_adversary();
    }
    Callback::new(move |letter| guesser.guess(letter))
}

pub fn keyboard(session: Session<Hangman>, guess: Callback<Letter>) -> AnyView {
    let marks = move |letter| {
        vec![match session.position().read().board().turn(letter) {
            None => KeyMark::Untried,
            Some(turn) if turn.is_miss() => KeyMark::Absent,
            Some(_) => KeyMark::Correct,
        }]
    };
    let press = move |key| {
        if let Key::Letter(letter) = key {
            guess.run(letter);
        }
    };
    view! { <Keyboard list=session.deal().list marks press /> }.into_any()
}

impl Guesser {
    fn load_adversary(self) {
        self.loader.run(async move {
            let opponent = match vocabulary::of_adversary(&self.session.deal()).await {
                Ok(words) => Opponent::Adversary(words.into()),
                Err(cause) => {
                    self.opponent.set_value(Opponent::Loading(Vec::new()));
                    return toast(cause);
                }
            };
            let before = std::mem::replace(&mut *self.opponent.write_value(), opponent);
            if let Opponent::Loading(waiting) = before {
                waiting.into_iter().for_each(|letter| self.guess(letter));
            }
        });
    }

    fn guess(self, letter: Letter) {
        if !untrack(|| self.session.is_live()) {
            return;
        }
        let position = self.session.position().get_untracked();
        if position.board().turn(letter).is_some() {
            cue(Cue::Refusal);
            return toast(format!("You have already tried {}", position.list().upper(letter)));
        }
        let mv = match self.opponent.get_value() {
            Opponent::Honest => Move::Guess(letter),
            Opponent::Adversary(words) => adversary::reply(&position, letter, &*words, &mut rng()),
            Opponent::Loading(waiting) => {
                self.opponent.set_value(Opponent::Loading([&waiting[..], &[letter]].concat()));
                if waiting.is_empty() {
                    self.load_adversary();
                }
                return;
            }
        };
        match self.session.play(mv) {
            Ok(()) => {
                announce(wording::spoken_turn(&self.session.position().read_untracked(), letter))
            }
            Err(error) => toast(error.to_string()),
        }
    }
}
