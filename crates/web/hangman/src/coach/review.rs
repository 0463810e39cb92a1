//! The coach's figures for each letter, as marks and sentences.

use leptos::prelude::*;
use parlour_game::Play;
use parlour_hangman::coach::{self, Answer, Ask, Basis, Step, Wins};
use parlour_hangman::{Deal, Hangman, Move};
use parlour_web_shell::format;
use parlour_web_shell::old_table::{Mark, MoveReview, Review};
use parlour_words::ListRef;

use super::{inquire, percent, source};

const TIME_LIMIT_MS: u32 = 8000;
/// Shares of the winnable words that a letter may give up before it is a slip, or a mistake.
const SLIP: f32 = 0.03;
const MISTAKE: f32 = 0.25;
/// A letter that is this much less likely than the best wasted a miss, whatever else it cost.
const LONG_SHOT: f32 = 0.5;

pub async fn run(play: Play<Hangman>, show: impl Fn(Review)) -> Result<(), String> {
    let position = play.position();
    let what = Ask::Review(position.board().clone(), position.word().cloned());
    let mut inquiry = inquire(play.deal(), what, TIME_LIMIT_MS).await?;
    while let Some(answer) = inquiry.next().await {
        if let Answer::Review(found) = answer? {
            show(review(&play, &found));
        }
    }
    Ok(())
}

fn review(play: &Play<Hangman>, found: &coach::Review) -> Review {
    let list = &play.deal().list;
    let step_of = |mv: &Move| match *mv {
        Move::Clue => None,
        Move::Guess(letter) | Move::Dodge(letter, _) | Move::Answer(letter, _) => {
            found.steps.iter().find(|step| step.turn.letter == list.key(letter))
        }
    };
    let steps: Vec<Option<&Step>> = play.moves().iter().map(step_of).collect();
    let faults = steps.iter().enumerate().filter_map(|(index, step)| Some((index, (*step)?)));
    let faults = faults.filter(|(_, step)| matches!(mark(step), Mark::Slip | Mark::Mistake));
    let worst = faults.rev().max_by(|(_, a), (_, b)| cost(a).total_cmp(&cost(b)));
    Review {
        headline: headline(worst.map(|(_, step)| step), list),
        measure: "Each letter’s chance",
        footnote: footnote(play.deal(), found),
        moves: steps.iter().map(|it| it.map(|it| comment(it, list)).unwrap_or_default()).collect(),
        key_move: worst.map(|(index, _)| index),
    }
}

/// The share of the words that could still be won which this letter gave up, where that is proven.
fn cost(step: &Step) -> f32 {
    step.wins
        .map_or(0.0, |wins| wins.best.saturating_sub(wins.chosen) as f32 / wins.best.max(1) as f32)
}

fn mark(step: &Step) -> Mark {
    let (cost, shortfall) = (cost(step), step.best.chance - step.chance);
    if cost >= MISTAKE {
        Mark::Mistake
    } else if cost >= SLIP || shortfall >= LONG_SHOT {
        Mark::Slip
    } else if cost == 0.0 && shortfall <= 0.0 {
        Mark::Best
    } else {
        Mark::Fine
    }
}

fn headline(worst: Option<&Step>, list: &ListRef) -> String {
    let Some(step) = worst else { return "Every letter was a sound choice".into() };
    let [chosen, best] = [step.turn.letter, step.best.letter].map(|letter| list.upper(letter));
    match step.wins {
        Some(Wins { chosen: 0, best: 1.. }) => {
            format!("{chosen} lost the game: {best} was the letter")
        }
        _ if cost(step) > 0.0 => format!("{chosen} cost the most: {best} was better"),
        _ => format!("{chosen} was a long shot: {best} was likelier"),
    }
}

fn comment(step: &Step, list: &ListRef) -> MoveReview {
    let mut note = format!("· its chance was {}.", percent(step.chance));
    if mark(step) != Mark::Best {
        let (best, chance) = (list.upper(step.best.letter), percent(step.best.chance));
        let rank = if step.wins.is_some() { "best" } else { "likeliest" };
        note += &format!(" The {rank} was {best}, at {chance}.");
    }
    match step.wins {
        Some(Wins { chosen, best }) if chosen < best => {
            note += &format!(" Winnable words: {chosen} instead of {best}.");
        }
        None => note += " Its cost is not proven.",
        Some(_) => {}
    }
    if step.basis == Basis::Listed {
        note += &format!(
            " Words that fit: {} before, {} after.",
            step.fitting_before, step.fitting_after
        );
    }
    let label = Some(list.upper(step.turn.letter).to_string());
    MoveReview {
        mark: mark(step),
        label,
        height: step.chance.into(),
        note,
        detail: examples(step, list),
    }
}

fn examples(step: &Step, list: &ListRef) -> Option<ViewFn> {
    let words: Vec<String> = step.examples.iter().map(|word| list.upper_word(word)).collect();
    let label = match words.len() as u32 {
        0 => return None,
        shown if shown < step.fitting_after => format!("{shown} of the words left"),
        shown => format::count(shown, ["word left", "words left"]),
    };
    let words = words.join(", ");
    Some(ViewFn::from(move || {
        view! { <details><summary>{label.clone()}</summary>{words.clone()}</details> }
    }))
}

fn footnote(deal: &Deal, found: &coach::Review) -> String {
    let mut text = format!("The coach takes every word of {} to be equally likely.", source(deal));
    if found.outside_list {
        text += " This word is not among them.";
    }
    if found.steps.iter().any(|step| step.basis != Basis::Listed) {
        text += " Where none fits, the chances are estimates.";
    }
    text
}
