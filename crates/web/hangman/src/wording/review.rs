//! The coach's review of each letter, put in the table's frame.

use leptos::prelude::*;
use parlour_game::Play;
use parlour_hangman::coach::{self, Basis, Headline, Rating, Step, Wins};
use parlour_hangman::{Hangman, Move};
use parlour_web_shell::table::{Mark, MoveReview, Review};
use parlour_words::ListRef;

use super::figures::{Source, basis, counted, percent, sentences};
use super::spoken;
use crate::text;

pub fn describe(play: &Play<Hangman>, index: usize) -> String {
    let (step, list) = (&play.line()[index], &play.deal().list);
    let (Move::Guess(letter) | Move::Dodge(letter, _) | Move::Answer(letter, _)) = step.mv else {
        return text::move_clue();
    };
    let turn = step.after.board().turn(list.key(letter));
    let turn = turn.map(|turn| spoken::turn(turn, list)).unwrap_or_default();
    if tries_a_letter(play, index) { turn } else { text::move_corrected(turn) }
}

/// The clue and a corrected answer are moves, but try no letter.
fn tries_a_letter(play: &Play<Hangman>, index: usize) -> bool {
    let letters = |moves| play.position_after(moves).board().turns.len();
    letters(index + 1) > letters(index)
}

pub fn framed(review: &coach::Review, source: &Source, play: &Play<Hangman>) -> Review {
    let (list, moves) = (&play.deal().list, play.line().len());
    let move_of_step: Vec<usize> =
        (0..moves).filter(|&index| tries_a_letter(play, index)).collect();
    let mut comments = vec![MoveReview::default(); moves];
    for (step, &index) in review.steps.iter().zip(&move_of_step) {
        comments[index] = comment(step, list);
    }
    let (headline, key_step) = headline(review, list);
    let footnote = match review.steps.first().map(|step| step.basis) {
        Some(Basis::WordByWord | Basis::LetterFrequency) if play.deal().word().is_none() => {
            sentences([Some(counted(source)), Some(text::basis_none_fits())])
        }
        Some(Basis::Listed) => {
            sentences([Some(counted(source)), Some(text::review_equally_likely())])
        }
        Some(other) => basis(other, source),
        None => String::new(),
    };
    Review {
        headline,
        measure: text::review_measure(),
        footnote,
        moves: comments,
        key_move: key_step.map(|step| move_of_step[step]),
    }
}

/// With the step that it is about.
fn headline(review: &coach::Review, list: &ListRef) -> (String, Option<usize>) {
    let blame = |index: usize, say: fn(char, char) -> String| {
        let Step { turn, best, .. } = &review.steps[index];
        (say(list.upper(turn.letter), list.upper(best.letter)), Some(index))
    };
    match review.headline() {
        Headline::NothingToJudge if review.steps.is_empty() => (text::review_no_letter(), None),
        Headline::NothingToJudge if review.steps[0].basis == Basis::Adversary => {
            (text::review_chase_unproven(), None)
        }
        Headline::NothingToJudge => (text::review_unjudged(), None),
        Headline::Unwinnable => (text::review_unwinnable(), None),
        Headline::NoFault { proven: true } => (text::review_sound(), None),
        Headline::NoFault { proven: false } => (text::review_none_found(), None),
        Headline::LostTheGame(index) => blame(index, text::review_lost),
        Headline::Costliest(index) => blame(index, text::review_costliest),
        Headline::LongShot(index) => blame(index, text::review_long_shot),
    }
}

fn comment(step: &Step, list: &ListRef) -> MoveReview {
    let label = Some(list.upper(step.turn.letter).into());
    if step.revised {
        return MoveReview { label, note: text::review_revised(), ..MoveReview::default() };
    }
    let remarks = match step.basis {
        Basis::Adversary => against_adversary(step, list),
        _ => by_odds(step, list),
    };
    let counts = (step.fitting_before > 0)
        .then(|| text::review_words_left(step.fitting_before, step.fitting_after));
    MoveReview {
        mark: match step.rating() {
            Rating::Unjudged => Mark::Unknown,
            Rating::Moot => Mark::Moot,
            Rating::Best => Mark::Best,
            Rating::Fine => Mark::Fine,
            Rating::Slip => Mark::Slip,
            Rating::Mistake => Mark::Mistake,
        },
        label,
        height: step.chance.into(),
        note: sentences([Some(remarks), counts]),
        detail: examples(step, list),
    }
}

fn by_odds(step: &Step, list: &ListRef) -> String {
    let (best, chance) = (list.upper(step.best.letter), percent(step.best.chance));
    let better = match step.wins {
        Some(Wins { chosen, best: most }) if chosen < most => {
            Some(text::review_wins_more(best, chance, most, chosen))
        }
        _ => (step.best.chance > step.chance).then(|| text::review_likelier(best, chance)),
    };
    let is_unproven = step.wins.is_none() && step.basis == Basis::Listed;
    sentences([
        Some(text::review_chance(percent(step.chance))),
        better,
        is_unproven.then(text::review_unproven),
    ])
}

fn against_adversary(step: &Step, list: &ListRef) -> String {
    match step.rating() {
        Rating::Unjudged => text::review_unproven(),
        Rating::Moot => text::review_moot(),
        Rating::Slip | Rating::Mistake => text::review_win_given_up(list.upper(step.best.letter)),
        Rating::Best | Rating::Fine => text::review_still_winnable(),
    }
}

fn examples(step: &Step, list: &ListRef) -> Option<ViewFn> {
    let words: Vec<String> = step.examples.iter().map(|word| list.upper_word(word)).collect();
    let label = match words.len() as u32 {
        0 => return None,
        shown if shown < step.fitting_after => text::review_some_words(shown),
        shown => text::review_all_words(shown),
    };
    let words = words.join(", ");
    Some(ViewFn::from(move || {
        view! { <details><summary>{label.clone()}</summary><span translate="no">{words.clone()}</span></details> }
    }))
}
