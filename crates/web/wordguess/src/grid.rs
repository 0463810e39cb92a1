//! Draws the boards.

use leptos::prelude::*;
use parlour_game::Outcome;
use parlour_web_shell::old_table::Session;
use parlour_web_words::KeyMark;
use parlour_wordguess::{Board, Deal, Mark, Position, Row, WordGuess};
use parlour_words::{Letter, ListRef};

use crate::wording;

// The same times are in `grid.css`.
const FLIP_MS: u32 = 300;
const FLIP_STAGGER_MS: u32 = 140;
const DANCE_MS: u32 = 1000;

/// What the rows do to draw the eye. The game's state has already changed.
#[derive(Clone, Copy)]
pub struct Motion {
    /// The row that is turning over.
    pub flipping: RwSignal<Option<usize>>,
    /// Each one shakes the row being typed.
    pub refusals: RwSignal<u32>,
    /// Rows whose marks cannot all be right.
    pub clashing: Signal<Vec<usize>>,
}

impl Motion {
    pub fn new() -> Self {
        Self {
            flipping: RwSignal::new(None),
            refusals: RwSignal::new(0),
            clashing: Vec::new().into(),
        }
    }

    /// The boards without the row that is still turning, so that nothing gives it away early.
    pub fn settled_boards(self, position: Memo<Position>) -> Memo<Vec<Board>> {
        Memo::new(move |_| {
            let rows = self.flipping.get().unwrap_or(usize::MAX);
            position.read().boards().iter().map(|board| board.after(rows)).collect()
        })
    }
}

pub fn flip_ms(deal: &Deal) -> u32 {
    FLIP_MS + FLIP_STAGGER_MS * (deal.length() as u32 - 1)
}

pub fn finale_ms(position: &Position) -> u32 {
    flip_ms(position.deal()) + if position.outcome() == Some(Outcome::Won) { DANCE_MS } else { 200 }
}

pub fn key_mark(mark: Option<Mark>) -> KeyMark {
    match mark {
        None => KeyMark::Untried,
        Some(Mark::Absent) => KeyMark::Absent,
        Some(Mark::Present) => KeyMark::Present,
        Some(Mark::Correct) => KeyMark::Correct,
    }
}

/// `typed` is `None` where the player types no guesses.
pub fn view(
    session: Session<WordGuess>,
    typed: Option<Signal<Vec<Letter>>>,
    motion: Motion,
) -> AnyView {
    let deal = session.deal();
    let boards = (0..deal.boards()).map(|index| board(session, index, typed, motion));
    view! {
        <div
            class="word-boards"
            class:many={deal.boards() > 1}
            data-boards=deal.boards()
            style=("--letters", deal.length().to_string())
            style=("--tries", deal.tries.to_string())
            style=("--boards", deal.boards().to_string())
            role="group"
            aria-label="Guesses"
            tabindex=(deal.boards() > 1).then_some("0")
        >
            <div>{boards.collect_view()}</div>
        </div>
    }
    .into_any()
}

fn board(
    session: Session<WordGuess>,
    index: usize,
    typed: Option<Signal<Vec<Letter>>>,
    motion: Motion,
) -> AnyView {
    let (position, deal) = (session.position(), StoredValue::new(session.deal()));
    let board = Memo::new(move |_| position.read().boards()[index].clone());
    let is_typing =
        Memo::new(move |_| typed.is_some() && session.is_live() && !board.read().is_solved());
    let is_folded = move || {
        let is_turning = motion.flipping.get().is_some_and(|row| row < board.read().rows().len());
        board.read().is_solved() && !is_turning && session.is_live()
    };

    let rows = move || board.read().rows().iter().cloned().enumerate().collect::<Vec<_>>();
    let played = move |(number, row): (usize, Row)| {
        let is_winner = row.marks().is_all_correct();
        let is_turning = move || motion.flipping.get() == Some(number);
        let dances = move || is_winner && !is_turning() && session.is_celebrating();
        view! {
            <div
                class="word-row"
                class:flip=is_turning
                class:winner=is_winner
                class:dance=dances
                class:clash=move || motion.clashing.read().contains(&number)
                role="img"
                aria-label=wording::spoken_row(&row, &deal.read_value().list)
            >
                {marked_tiles(&row, &deal.read_value().list)}
            </div>
        }
    };
    let unplayed_rows = move || {
        let used = board.read().rows().len() + usize::from(is_typing.get());
        let blank = || {
            (0..deal.read_value().length())
                .map(|_| view! { <span class="tile"></span> })
                .collect_view()
        };
        (used..deal.read_value().tries)
            .map(|_| view! { <div class="word-row unplayed">{blank()}</div> })
            .collect_view()
    };
    view! {
        <div class="word-board" class:folded=is_folded role="group" aria-label=format!("Board {}", index + 1)>
            <For each=rows key=|(number, row)| (*number, row.marks()) children=played />
            {move || typed.filter(|_| is_typing.get()).map(|typed| typing_row(deal, typed, motion))}
            {unplayed_rows}
        </div>
    }
    .into_any()
}

pub fn marked_tiles(row: &Row, list: &ListRef) -> AnyView {
    let tiles = row.tiles().enumerate();
    tiles
        .map(|(place, (letter, mark))| tile(list.upper(letter), Some(mark), place))
        .collect_view()
        .into_any()
}

pub fn tile(letter: char, mark: Option<Mark>, place: usize) -> AnyView {
    view! {
        <span class=format!("tile {}", key_mark(mark).class()) data-letter=letter style=("--place", place.to_string())>
            {letter}
        </span>
    }
    .into_any()
}

fn typing_row(deal: StoredValue<Deal>, typed: Signal<Vec<Letter>>, motion: Motion) -> AnyView {
    let upper = move |letter: &Letter| deal.read_value().list.upper(*letter);
    let tiles = (0..deal.read_value().length()).map(|place| {
        let letter = move || typed.read().get(place).map(upper);
        view! {
            <span class="tile" class:untried=move || letter().is_some() class:next=move || typed.read().len() == place>
                {letter}
            </span>
        }
    });
    // Two names for one animation, so that each refusal starts it again.
    let refusals_before = motion.refusals.get_untracked();
    let shake =
        move || (motion.refusals.get() > refusals_before).then(|| motion.refusals.get() % 2);
    let label =
        move || format!("Your guess: {}", typed.read().iter().map(upper).collect::<String>());
    view! { <div class="word-row typing" data-shake=shake role="img" aria-label=label>{tiles.collect_view()}</div> }
        .into_any()
}
