//! Each press of Hint gives away a little more.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_hangman::coach::{self, Ask, Basis, Hint};
use parlour_hangman::{Board, Deal, Hangman};
use parlour_web_shell::browser::focus_board;
use parlour_web_shell::old_table::{Advice, Session};
use parlour_web_shell::{Task, format};
use parlour_words::Letter;

use super::{advice, percent, source};

#[derive(Clone, Copy)]
struct Hinter {
    session: Session<Hangman>,
    guess: Callback<Letter>,
    chances_shown: RwSignal<bool>,
    /// The board that was asked about, the answer, and the hint that was given last.
    last: StoredValue<Option<(Board, coach::Advice, usize)>>,
    task: Task,
}

pub fn offer(session: Session<Hangman>, guess: Callback<Letter>, chances_shown: RwSignal<bool>) {
    let hinter =
        Hinter { session, guess, chances_shown, last: StoredValue::new(None), task: Task::new() };
    session.on_hint(move || hinter.next());
}

impl Hinter {
    fn next(self) {
        let (deal, board) = (self.session.deal(), self.board());
        if deal.list.hints_off() {
            return self.session.say(Advice::new("The owner of this list has switched hints off."));
        }
        if let Some((_, answer, step)) = self.last.get_value().filter(|last| last.0 == board) {
            return self.give(answer, step + 1);
        }
        self.session.say(Advice::thinking());
        self.task.run(async move {
            let answer = advice(&deal, Ask::Hint(board.clone())).await;
            match answer {
                _ if board != self.board() || !untrack(|| self.session.is_live()) => {}
                Ok(answer) => self.give(answer, 0),
                Err(cause) => self.session.say(Advice::new(cause)),
            }
        });
    }

    fn board(self) -> Board {
        self.session.position().read_untracked().board().clone()
    }

    fn give(self, answer: coach::Advice, step: usize) {
        let (deal, hints) = (self.session.deal(), answer.hints());
        let step = step.min(hints.len() - 1);
        let said = Advice::new(words(&hints[step], &answer, &deal));
        let said = match hints[step] {
            Hint::Best(best) => {
                said.button(&format!("Try {}", deal.list.upper(best.letter)), move || {
                    self.guess.run(best.letter);
                    focus_board();
                })
            }
            _ => said.button("Tell me more", move || self.next()),
        };
        _ = self.session.act(Action::Hint);
        self.session.say(said.button("Letter chances", move || self.chances_shown.set(true)));
        self.last.set_value(Some((self.board(), answer, step)));
    }
}

fn words(hint: &Hint, answer: &coach::Advice, deal: &Deal) -> String {
    let upper = |letter: &Letter| deal.list.upper(*letter).to_string();
    let assumed = if answer.basis == Basis::Listed { "" } else { answer.basis.assumption() };
    match hint {
        Hint::WordsLeft(count) => {
            let (words, verb) = (
                format::count(*count, ["word", "words"]),
                if *count == 1 { "fits" } else { "fit" },
            );
            format!("{words} of {} still {verb}.", source(deal))
        }
        Hint::Shortlist(letters) => {
            let letters: Vec<String> = letters.iter().map(upper).collect();
            format!("The letter to try is one of {}. {assumed}", letters.join(", "))
        }
        Hint::Best(best) => {
            let (letter, chance) = (upper(&best.letter), percent(best.chance));
            match (answer.wins, answer.fitting) {
                (Some(_), 1) => format!("{letter} is in the only word that fits."),
                (Some(wins), all) => format!(
                    "{letter} is best, with a chance of {chance}. Perfect play wins {wins} of the {all} words that fit."
                ),
                (None, _) => {
                    format!("{letter} is the likeliest, with a chance of {chance}. {assumed}")
                }
            }
        }
    }
}
