//! The coach's review of each guess, put in the table's frame.

use leptos::prelude::*;
use parlour_game::Play;
use parlour_web_shell::format;
use parlour_web_shell::old_table::{Mark, MoveReview, Review};
use parlour_wordguess::coach::{self, Answer, BoardTurn, Figure, Question, Turn};
use parlour_wordguess::{Move, WordGuess};
use parlour_words::ListRef;

use crate::coaching::{consult, figure, percent};

const TIME_LIMIT_MS: u32 = 3000;
/// In expected guesses.
const NOTICEABLE: f64 = 0.005;
const SLIP: f64 = 0.2;
const MISTAKE: f64 = 0.6;

pub async fn run(play: Play<WordGuess>, show: impl Fn(Review)) -> Result<(), String> {
    consult(Question::review, play.position(), TIME_LIMIT_MS, |answer| {
        show(match answer {
            Answer::Review(review) => framed(&play, &review),
            _ => Review {
                headline: "No word that the coach knows fits these marks.".into(),
                ..Review::default()
            },
        });
    })
    .await
}

fn framed(play: &Play<WordGuess>, review: &coach::Review) -> Review {
    let list = &play.deal().list;
    // Corrected marks and a revealed word are moves, but no guesses.
    let mut turns = review.turns.iter();
    let turn_of_move: Vec<Option<&Turn>> = (play.line().iter())
        .map(|step| match step.mv {
            Move::Correct { .. } | Move::Reveal(_) => None,
            _ => turns.next(),
        })
        .collect();
    let guesses =
        turn_of_move.iter().enumerate().filter_map(|(index, turn)| Some((index, (*turn)?)));
    let costliest = guesses.max_by(|(_, a), (_, b)| a.cost.value.total_cmp(&b.cost.value));
    let costliest = costliest.filter(|(_, turn)| turn.cost.value >= NOTICEABLE);

    let headline = match costliest {
        None if review.turns.iter().all(|turn| turn.cost.exact) => {
            "No guess could have been better.".to_owned()
        }
        None => "The coach found no better guess.".to_owned(),
        Some((_, turn)) => {
            let (guess, best) = (list.upper_word(&turn.guess), list.upper_word(&turn.best));
            let opening = if turn.cost.value < SLIP { "Close to perfect. " } else { "" };
            format!("{opening}{guess} cost the most: {best} was better.")
        }
    };
    let units =
        "Skill and luck are in guesses, on average. ≈ marks an estimate; all else is exact.";
    Review {
        headline,
        measure: "Words left before each guess",
        footnote: format!("{units} {}", review.assumed.describe().unwrap_or_default()),
        moves: turn_of_move
            .iter()
            .map(|turn| turn.map(|turn| of_turn(turn, list)).unwrap_or_default())
            .collect(),
        key_move: costliest.map(|(index, _)| index),
    }
}

fn of_turn(turn: &Turn, list: &ListRef) -> MoveReview {
    let (before, after) =
        turn.boards.iter().fold((0, 0), |(b, a), it| (b + it.before, a + it.after));
    let words = format::count(before, ["word", "words"]);
    let (details, list) = (turn.clone(), list.clone());
    MoveReview {
        mark: match turn.cost.value {
            ..NOTICEABLE => Mark::Best,
            ..SLIP => Mark::Fine,
            ..MISTAKE => Mark::Slip,
            _ => Mark::Mistake,
        },
        // Each guess divides the words, so a log scale shows the late ones too.
        height: (before as f64 + 1.0).ln(),
        label: Some(before.to_string()),
        note: if after == 0 {
            format!("was right, out of {words}.")
        } else {
            format!("left {after} of {words}.")
        },
        detail: Some(ViewFn::from(move || detail(&details, &list))),
    }
}

fn detail(turn: &Turn, list: &ListRef) -> AnyView {
    let signed = |it: Figure| {
        let size = figure(Figure { value: it.value.abs(), ..it });
        match it.value {
            value if value.abs() < NOTICEABLE => size,
            value if value < 0.0 => format!("{size} lost"),
            _ => format!("{size} saved"),
        }
    };
    let is_gamble = turn.best_win_chance.value - turn.win_chance.value > 0.001;
    let gamble = is_gamble.then(|| {
        let (chance, best) = (percent(turn.win_chance), percent(turn.best_win_chance));
        view! { <p>"It wins "{chance}" of the time, and the best guess "{best}"."</p> }
    });
    let has_many = turn.boards.len() > 1;
    view! {
        <dl class="guess-figures">
            <div><dt>"Best guess"</dt><dd>{list.upper_word(&turn.best)}</dd></div>
            <div><dt>"Skill"</dt><dd>{signed(Figure { value: -turn.cost.value, ..turn.cost })}</dd></div>
            <div><dt>"Luck"</dt><dd>{signed(turn.luck)}</dd></div>
        </dl>
        {gamble}
        {turn.boards.iter().map(|board| board_detail(board, has_many, list)).collect_view()}
    }
    .into_any()
}

fn board_detail(board: &BoardTurn, has_many: bool, list: &ListRef) -> AnyView {
    let name = if has_many { format!("Board {}: ", board.board + 1) } else { String::new() };
    let ignored: Vec<String> = board.ignored.iter().map(|clue| clue.describe(list)).collect();
    let ignored =
        (!ignored.is_empty()).then(|| format!("{name}Clues ignored: {}.", ignored.join("; ")));
    let words: Vec<&str> = board.remaining.iter().map(|word| word.as_str()).collect();
    let more = if board.after > words.len() { ", and more" } else { "" };
    let left = (board.after > 0).then(|| {
        view! {
            <details>
                <summary>{name}{format::count(board.after, ["word", "words"])}" left"</summary>
                {words.join(", ")}{more}
            </details>
        }
    });
    view! { {ignored.map(|text| view! { <p>{text}</p> })} {left} }.into_any()
}
