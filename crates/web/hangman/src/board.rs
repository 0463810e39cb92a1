//! What is on the table in every way of playing: the drawing, the word and the misses.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_hangman::{Hangman, MAX_MISSES, Move, Position, Secret, Slot};
use parlour_web_shell::browser::focus_board;
use parlour_web_shell::old_table::Session;
use parlour_web_shell::widgets::{Icon, announce, remount};
use parlour_web_words::lists::ListNote;
use parlour_words::Symbol;

use crate::coach::{chances, hints};
use crate::in_mind::Interview;
use crate::scene::{SCENE, Stage};
use crate::{blanks, guessing};

pub fn view(session: Session<Hangman>, chances_shown: RwSignal<bool>) -> AnyView {
    let position = session.position();
    let (word, controls) = if session.deal().word().is_some() {
        let slots = Memo::new(move |_| shown_slots(session));
        let guess = guessing::guesser(session);
        hints::offer(session, guess, chances_shown);
        (blanks::view(slots, &position.read_untracked()), guessing::keyboard(session, guess))
    } else {
        let interview = Interview::begin(session);
        (interview.word(), interview.panel())
    };
    let chances =
        move |()| chances::dialog(session, Callback::new(move |()| chances_shown.set(false)));

    let is_complete = Memo::new(move |_| position.read().board().is_complete());
    let stage = Signal::derive(move || match is_complete.get() {
        true => Stage::Saved,
        false => Stage::Misses(position.read().board().misses()),
    });
    view! {
        <div class="hangman-table" class:celebrating=move || session.is_celebrating() class:complete=is_complete>
            <div class="hangman-stage">
                <div>
                    {remount(|| Some(SCENE.get()), move |scene| scene.view(stage))}
                    <div class="hangman-puzzle">{about(session)} {word} {misses(position)}</div>
                </div>
            </div>
            {controls}
        </div>
        {remount(move || chances_shown.get().then_some(()), chances)}
    }
    .into_any()
}

/// Giving up shows the word, as a loss does.
fn shown_slots(session: Session<Hangman>) -> Vec<Slot> {
    let position = session.position().read();
    let mut slots = position.slots();
    if let Some(word) = position.word().filter(|_| session.is_over() && !session.is_reviewing()) {
        for (slot, symbol) in slots.iter_mut().zip(word.symbols()) {
            if let (Slot::Blank, Symbol::Letter(letter)) = (*slot, symbol) {
                *slot = Slot::Revealed(letter);
            }
        }
    }
    slots
}

/// The category, and the clue or the button that asks for it.
fn about(session: Session<Hangman>) -> AnyView {
    let (position, deal) = (session.position(), session.deal());
    let heading = match deal.secret {
        Secret::Adversary(_) => Some("The word may change".to_owned()),
        Secret::InMind(_) => Some("Your word".to_owned()),
        Secret::Word(_) => deal.category,
    };
    let ask = move |_| {
        if session.play(Move::Clue).is_ok() {
            _ = session.act(Action::Hint);
            announce(format!("Clue: {}", position.read_untracked().clue().unwrap_or_default()));
            focus_board();
        }
    };
    let can_ask = Memo::new(move |_| session.is_live() && position.read().can_ask_clue());
    let clue = Memo::new(move |_| position.read().clue().map(str::to_owned));
    view! {
        <ListNote list=deal.list />
        <div class="hangman-about">
            {heading.map(|text| view! { <p class="hangman-category">{text}</p> })}
            <Show when=move || can_ask.get()>
                <button class="button small" on:click=ask><Icon name="message-circle-question-mark" />"Clue"</button>
            </Show>
            {move || clue.get().map(|clue| view! { <p class="hangman-clue" tabindex="0">{clue}</p> })}
        </div>
    }
    .into_any()
}

/// A ring for each miss allowed, which takes the letter that used it up.
fn misses(position: Memo<Position>) -> AnyView {
    let missed = Memo::new(move |_| {
        let position = position.read();
        let misses = position.board().turns.iter().filter(|turn| turn.is_miss());
        misses.map(|turn| position.list().upper(turn.letter)).collect::<Vec<_>>()
    });
    let ring = move |index| {
        let letter = move || missed.read().get(index).copied();
        view! { <span class:missed=move || letter().is_some()>{letter}</span> }
    };
    let label = move || {
        let letters: String = missed.read().iter().map(|letter| format!(", {letter}")).collect();
        format!("{} of {MAX_MISSES} misses{letters}", missed.read().len())
    };
    view! { <div class="misses" role="img" aria-label=label>{(0..MAX_MISSES as usize).map(ring).collect_view()}</div> }
        .into_any()
}
