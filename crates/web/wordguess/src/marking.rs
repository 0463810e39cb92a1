//! The game in reverse: the player thinks of a word and marks the computer's guesses.

use leptos::prelude::*;
use parlour_web_shell::Task;
use parlour_web_shell::browser::{focus_board, on_key};
use parlour_web_shell::old_table::{Advice, Session};
use parlour_web_shell::widgets::{announce, toast};
use parlour_wordguess::coach::{Answer, NoWordFits, Question};
use parlour_wordguess::{Mark, Marks, Move, WordGuess};
use parlour_words::Word;
use web_sys::SubmitEvent;

use crate::coaching::consult;
use crate::grid::{self, Motion, key_mark};

const TIME_LIMIT_MS: u32 = 700;

#[derive(Clone, Debug, PartialEq)]
enum Turn {
    Thinking,
    /// A guess to mark: a new one, or an earlier row again.
    Marking {
        guess: Word,
        row: Option<usize>,
    },
    Stuck(NoWordFits),
    Failed(String),
}

#[derive(Clone, Copy)]
struct Marker {
    session: Session<WordGuess>,
    turn: RwSignal<Turn>,
    marks: RwSignal<Vec<Mark>>,
    inquiry: Task,
}

pub fn view(session: Session<WordGuess>) -> AnyView {
    let (turn, marks) = (RwSignal::new(Turn::Thinking), RwSignal::default());
    let marker = Marker { session, turn, marks, inquiry: Task::new() };
    Effect::new(move || {
        session.position().track();
        if session.is_live() { untrack(|| marker.think()) } else { marker.inquiry.cancel() }
    });
    session.on_hint(move || {
        session.say(Advice::new(
            "Tap a tile once if its letter is elsewhere in your word, and twice if it is in place.",
        ));
    });
    on_key(move |event| match event.key().as_str() {
        "Enter" => marker.confirm(),
        key => key.parse::<usize>().is_ok_and(|place| marker.cycle(place.wrapping_sub(1))),
    });

    let clashing = Signal::derive(move || match turn.get() {
        Turn::Stuck(stuck) if session.is_live() => stuck.rows,
        _ => Vec::new(),
    });
    let controls = move || match turn.get() {
        Turn::Thinking => view! { <p><span class="spinner"></span>" Thinking…"</p> }.into_any(),
        Turn::Marking { guess, .. } => marker.tiles(&guess),
        Turn::Stuck(stuck) => marker.stuck(&stuck),
        Turn::Failed(cause) => view! {
            <p class="error">{cause}</p>
            <button class="button" on:click=move |_| marker.think()>"Try again"</button>
        }
        .into_any(),
    };
    view! {
        <div class="word-table">
            {grid::view(session, None, Motion { clashing, ..Motion::new() })}
            <div class="keyboard marking" hidden=move || !session.is_live()>
                {controls}
                {move || marker.earlier_rows()}
            </div>
        </div>
    }
    .into_any()
}

impl Marker {
    fn think(self) {
        self.turn.set(Turn::Thinking);
        self.inquiry.run(async move {
            let position = self.session.position().get_untracked();
            let mut last = None;
            let asked =
                consult(Question::next_guess, &position, TIME_LIMIT_MS, |it| last = Some(it)).await;
            match (asked, last) {
                (_, Some(Answer::NextGuess(hint))) => {
                    announce(format!("The computer guesses {}.", hint.guess.as_str()));
                    self.mark(hint.guess, None, vec![Mark::Absent; position.deal().length()]);
                }
                (_, Some(Answer::NoWordFits(stuck))) => self.turn.set(Turn::Stuck(stuck)),
                (asked, _) => self.turn.set(Turn::Failed(asked.err().unwrap_or_default())),
            }
        });
    }

    fn mark(self, guess: Word, row: Option<usize>, marks: Vec<Mark>) {
        self.inquiry.cancel();
        self.marks.set(marks);
        self.turn.set(Turn::Marking { guess, row });
    }

    fn cycle(self, place: usize) -> bool {
        let mut marks = self.marks.write();
        let Some(mark) = marks.get_mut(place) else { return false };
        *mark = match mark {
            Mark::Absent => Mark::Present,
            Mark::Present => Mark::Correct,
            Mark::Correct => Mark::Absent,
        };
        announce(format!("Letter {} {}", place + 1, key_mark(Some(*mark)).spoken()));
        true
    }

    fn confirm(self) -> bool {
        let (Turn::Marking { guess, row }, Ok(marks)) =
            (self.turn.get_untracked(), Marks::new(&self.marks.read_untracked()))
        else {
            return false;
        };
        self.play(row.map_or(Move::Mark { guess, marks }, |row| Move::Correct { row, marks }));
        true
    }

    fn play(self, mv: Move) {
        match self.session.play(mv) {
            Ok(()) => {
                focus_board();
                // Marks that were confirmed unchanged leave the position as it was.
                self.think();
            }
            Err(error) => toast(error.to_string()),
        }
    }

    fn tiles(self, guess: &Word) -> AnyView {
        let list = self.session.deal().list;
        let tiles = list.keys(guess).into_iter().enumerate().map(|(place, key)| {
            let (letter, mark) =
                (list.upper(key), move || key_mark(self.marks.read().get(place).copied()));
            view! {
                <button
                    class=move || format!("tile {}", mark().class())
                    aria-label=move || format!("{letter}, {}", mark().spoken())
                    on:click=move |_| _ = self.cycle(place)
                >
                    {letter}
                </button>
            }
        });
        view! {
            <p>"Tap each tile until it matches your word."</p>
            <div class="word-row" style=("--letters", guess.letter_count().to_string())>{tiles.collect_view()}</div>
            <button class="button primary" on:click=move |_| _ = self.confirm()>"Those are my marks"</button>
        }
        .into_any()
    }

    fn stuck(self, stuck: &NoWordFits) -> AnyView {
        let numbers: Vec<String> = stuck.rows.iter().map(|row| (row + 1).to_string()).collect();
        let rows = format!(
            "{} {}",
            if numbers.len() == 1 { "row" } else { "rows" },
            numbers.join(" and ")
        );
        let cause = match stuck.impossible {
            true => {
                format!("The marks of {rows} contradict each other. Change them, or say your word.")
            }
            false => format!(
                "No word that the computer knows fits {rows}. Change a row, or say your word."
            ),
        };
        let word = RwSignal::new(String::new());
        let reveal = move |event: SubmitEvent| {
            event.prevent_default();
            match self.session.deal().list.word(&word.read_untracked()) {
                Ok(word) => self.play(Move::Reveal(word)),
                Err(error) => toast(error.to_string()),
            }
        };
        view! {
            <p role="alert">{cause}</p>
            <form class="field" on:submit=reveal>
                <input aria-label="Your word" placeholder="Your word" autocomplete="off" bind:value=word />
                <button class="button">"Reveal"</button>
            </form>
        }
        .into_any()
    }

    fn earlier_rows(self) -> Option<AnyView> {
        let position = self.session.position().get();
        let rows = position.boards()[0].rows().iter().zip(position.guesses()).enumerate();
        let buttons = rows.map(|(index, (row, guess))| {
            let (guess, marks) = (guess.clone(), row.marks().as_slice().to_vec());
            let change = move |_| self.mark(guess.clone(), Some(index), marks.clone());
            view! { <button class="button small" aria-label=format!("Change row {}", index + 1) on:click=change>{index + 1}</button> }
        });
        (!position.guesses().is_empty())
            .then(|| view! { <p class="earlier-rows"><small>"Change row"</small>{buttons.collect_view()}</p> }.into_any())
    }
}
