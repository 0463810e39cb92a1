//! Hints that give away a little more each time: how many words remain, a letter, the best guess.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_web_shell::old_table::{Advice, Session};
use parlour_web_shell::{Task, format};
use parlour_wordguess::WordGuess;
use parlour_wordguess::coach::{Answer, Hint, Question};
use parlour_words::{Letter, ListRef};

use crate::coaching::{consult, figure};

const TIME_LIMIT_MS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Count,
    Letter,
    Guess,
}

#[derive(Clone, Copy)]
struct Hinter {
    session: Session<WordGuess>,
    typed: RwSignal<Vec<Letter>>,
    /// `None` until a hint is asked for in this position.
    step: StoredValue<Option<Step>>,
    hint: StoredValue<Option<Hint>>,
    inquiry: Task,
}

pub fn offer(session: Session<WordGuess>, typed: RwSignal<Vec<Letter>>) {
    let (step, hint) = (StoredValue::new(None), StoredValue::new(None));
    let hinter = Hinter { session, typed, step, hint, inquiry: Task::new() };
    session.on_hint(move || hinter.tell_more());
    Effect::watch(move || session.position().track(), move |(), _, _| hinter.forget(), false);
}

impl Hinter {
    fn forget(self) {
        self.inquiry.cancel();
        self.step.set_value(None);
        self.hint.set_value(None);
    }

    fn tell_more(self) {
        let has_letter = self.hint.with_value(|hint| hint.as_ref().map(|it| it.letter.is_some()));
        let step = match (self.step.get_value(), has_letter) {
            (None, _) => return self.ask(),
            (_, None) => return,
            (Some(Step::Count), Some(true)) => Step::Letter,
            _ => Step::Guess,
        };
        self.step.set_value(Some(step));
        self.say();
    }

    fn ask(self) {
        self.step.set_value(Some(Step::Count));
        self.session.say(Advice::thinking());
        self.inquiry.run(async move {
            let position = self.session.position().get_untracked();
            let hear = |answer| match answer {
                Answer::Hint(hint) => self.hear(hint),
                _ => self.give_up("No word that the coach knows fits these clues.".into()),
            };
            if let Err(cause) = consult(Question::hint, &position, TIME_LIMIT_MS, hear).await {
                self.give_up(cause);
            }
        });
    }

    fn hear(self, hint: Hint) {
        let is_first = self.hint.write_value().replace(hint).is_none();
        if is_first {
            _ = self.session.act(Action::Hint);
        }
        // Only the best guess improves with time.
        if is_first || self.step.get_value() == Some(Step::Guess) {
            self.say();
        }
    }

    fn give_up(self, cause: String) {
        self.step.set_value(None);
        self.session.say(Advice::new(cause));
    }

    fn say(self) {
        let (Some(step), Some(hint)) = (self.step.get_value(), self.hint.get_value()) else {
            return;
        };
        let list = self.session.deal().list;
        let more = move || self.tell_more();
        self.session.say(match step {
            Step::Count if hint.letter.is_some() => {
                Advice::new(count(&hint)).button("A useful letter", more)
            }
            Step::Count => Advice::new(count(&hint)).button("The best guess", more),
            Step::Letter => Advice::new(letter(&hint, &list)).button("The best guess", more),
            Step::Guess => {
                let keys = list.keys(&hint.guess);
                Advice::new(best_guess(&hint, &list)).button("Type it", move || {
                    self.typed.set(keys.clone());
                    parlour_web_shell::browser::focus_board();
                })
            }
        });
    }
}

fn count(hint: &Hint) -> String {
    let counts = match hint.remaining[..] {
        [words] => {
            format!("{} what you know.", format::count(words, ["word fits", "words fit"]))
        }
        _ => {
            let open = hint.remaining.iter().zip(1..).filter(|&(&words, _)| words > 0);
            let counts: Vec<_> =
                open.map(|(words, board)| format!("{words} on board {board}")).collect();
            format!("Words left: {}.", counts.join(", "))
        }
    };
    hint.assumed.describe().map_or(counts.clone(), |assumed| format!("{counts} {assumed}"))
}

fn letter(hint: &Hint, list: &ListRef) -> String {
    let Some(useful) = hint.letter else { return count(hint) };
    let (letter, total) = (list.upper(useful.letter), hint.remaining[useful.board]);
    let board = if hint.remaining.len() > 1 {
        format!(" on board {}", useful.board + 1)
    } else {
        String::new()
    };
    match useful.words {
        words if words == total => format!("The word{board} has the letter {letter}."),
        words => format!("{letter} is in {words} of the {total} words left{board}."),
    }
}

fn best_guess(hint: &Hint, list: &ListRef) -> String {
    let claim =
        if hint.expected.exact { "is proven best" } else { "is the best that the coach found" };
    let role =
        if hint.may_be_right { "" } else { " It cannot be the word, but it narrows them down." };
    let (guess, expected) = (list.upper_word(&hint.guess), figure(hint.expected));
    format!("{guess} {claim}: {expected} guesses to go, on average.{role}")
}
