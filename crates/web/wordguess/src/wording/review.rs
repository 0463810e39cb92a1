//! The coach's review of each guess, put in the table's frame.

use leptos::prelude::*;
use parlour_web_shell::format;
use parlour_web_shell::table::{Mark, MoveReview, Review};
use parlour_wordguess::coach::{self, BoardTurn, Figure, Headline, Judgement, Odds, Rating, Turn};
use parlour_wordguess::{Deal, Move, Secret};
use parlour_words::ListRef;

use super::figures::{basis, guesses, percent, sentences};
use super::refusal::fact;
use crate::text;

/// Less than this many guesses shows as 0.00.
const NOTICEABLE: f64 = 0.005;

pub fn describe(mv: &Move, list: &ListRef) -> String {
    match mv {
        Move::Guess(guess) | Move::Dodge { guess, .. } | Move::Mark { guess, .. } => {
            list.upper_word(guess)
        }
        Move::Correct { row, .. } => text::move_corrected(row + 1),
        Move::Reveal(word) => text::result_word_was(list.upper_word(word)),
    }
}

pub fn framed(review: &coach::Review, deal: &Deal, moves: &[Move]) -> Review {
    // Corrected marks and a revealed word are moves, but no guesses.
    let is_guess = |&index: &usize| !matches!(moves[index], Move::Correct { .. } | Move::Reveal(_));
    let move_of_turn: Vec<usize> = (0..moves.len()).filter(is_guess).collect();
    let mut comments = vec![MoveReview::default(); moves.len()];
    for (turn, &index) in review.turns.iter().zip(&move_of_turn) {
        comments[index] = comment(turn, deal);
    }
    let is_adversary = matches!(deal.secret, Secret::Adversary { .. });
    let units = if is_adversary { text::review_no_luck() } else { text::review_units() };
    Review {
        headline: headline(review, &deal.list),
        measure: if deal.boards() > 1 {
            text::review_measure_boards()
        } else {
            text::review_measure()
        },
        footnote: sentences([Some(units), Some(basis(review.basis))]),
        moves: comments,
        key_move: match review.headline() {
            Headline::Costliest(turn) | Headline::GamblePaidOff(turn) => Some(move_of_turn[turn]),
            Headline::NothingToJudge | Headline::NoBetterGuess { .. } => None,
        },
    }
}

fn headline(review: &coach::Review, list: &ListRef) -> String {
    match review.headline() {
        Headline::NothingToJudge => text::review_nothing(),
        Headline::NoBetterGuess { proven: true } => text::review_perfect(),
        Headline::NoBetterGuess { proven: false } => text::review_none_found(),
        Headline::GamblePaidOff(turn) => {
            text::review_gamble(list.upper_word(&review.turns[turn].guess))
        }
        Headline::Costliest(turn) => {
            let turn = &review.turns[turn];
            let (guess, better) = (list.upper_word(&turn.guess), best_guess(turn, list));
            let blame = match turn.judgement.is_proven() {
                true => text::review_costliest(guess, better),
                false => text::review_seems_costliest(guess, better),
            };
            sentences([(turn.rating() == Some(Rating::Fine)).then(text::review_close), Some(blame)])
        }
    }
}

fn best_guess(turn: &Turn, list: &ListRef) -> String {
    list.upper_word(turn.judgement.better().unwrap_or(&turn.guess))
}

fn comment(turn: &Turn, deal: &Deal) -> MoveReview {
    if turn.judgement == Judgement::Revised {
        return MoveReview { note: text::review_revised(), ..MoveReview::default() };
    }
    let has_many = deal.boards() > 1;
    let counts = turn.boards.iter().map(|board| match (board.after, has_many) {
        (0, true) => Some(text::review_solved_board(board.board + 1)),
        (0, false) => Some(text::review_right(board.before)),
        (_, true) => None,
        (after, false) => Some(text::review_words_left(board.before, after)),
    });
    let remark = match &turn.judgement {
        Judgement::Chase(chase) if chase.better.is_some() => Some(text::review_chase_slower(
            best_guess(turn, &deal.list),
            chase.best_guesses,
            chase.guesses,
        )),
        Judgement::Chase(chase) if chase.guesses > chase.tries => {
            Some(text::review_chase_doubtful())
        }
        Judgement::Chase(chase) => (chase.guesses > 1).then(|| text::review_chase(chase.guesses)),
        Judgement::Moot => Some(text::review_moot()),
        Judgement::Odds(_) | Judgement::Revised => None,
    };
    let most_words = turn.boards.iter().map(|board| board.before).max().unwrap_or(0);
    let (shown, list) = (turn.clone(), deal.list.clone());
    MoveReview {
        mark: match turn.rating() {
            Some(Rating::Best) => Mark::Best,
            Some(Rating::Fine) => Mark::Fine,
            Some(Rating::Slip) => Mark::Slip,
            Some(Rating::Mistake) => Mark::Mistake,
            None => Mark::Moot,
        },
        // Each guess divides the words, so a log scale shows the late ones too.
        height: (most_words as f64 + 1.0).ln(),
        label: Some(format::number(most_words)),
        note: sentences(counts.chain([remark])),
        detail: Some(ViewFn::from(move || detail(&shown, has_many, &list))),
    }
}

fn detail(turn: &Turn, has_many: bool, list: &ListRef) -> AnyView {
    let figures = match &turn.judgement {
        Judgement::Odds(odds) => Some(skill_and_luck(odds, best_guess(turn, list))),
        _ => None,
    };
    let open = turn.boards.iter().filter(|board| board.after > 0);
    view! { {figures} {open.map(|board| board_detail(board, has_many, list)).collect_view()} }
        .into_any()
}

fn skill_and_luck(odds: &Odds, best: String) -> AnyView {
    let saved = |figure: Figure| {
        let size = guesses(Figure { value: figure.value.abs(), ..figure });
        match figure.value {
            value if value.abs() < NOTICEABLE => size,
            value if value < 0.0 => text::review_guesses_lost(size),
            _ => text::review_guesses_saved(size),
        }
    };
    let (chance, best_chance) = (percent(odds.win_chance), percent(odds.best_win_chance));
    let is_riskier = odds.best_win_chance.value > odds.win_chance.value;
    view! {
        <dl class="guess-figures">
            <div><dt>{text::review_best_guess()}</dt><dd translate="no">{best}</dd></div>
            <div><dt>{text::review_skill()}</dt><dd>{saved(Figure { value: -odds.cost.value, ..odds.cost })}</dd></div>
            <div><dt>{text::review_luck()}</dt><dd>{saved(odds.luck)}</dd></div>
        </dl>
        {is_riskier.then(|| view! { <p>{text::review_riskier(chance, best_chance)}</p> })}
    }
    .into_any()
}

fn board_detail(board: &BoardTurn, has_many: bool, list: &ListRef) -> AnyView {
    let facts = sentences(board.ignored.iter().map(|&clue| Some(fact(clue, list))));
    let (ignored, summary) = match has_many {
        true => (
            text::review_ignored_on_board(board.board + 1, facts),
            text::review_board_list(board.board + 1, board.after, board.before),
        ),
        false => (text::review_ignored(facts), text::review_list(board.after)),
    };
    let unlisted = board.after - board.remaining.len();
    view! {
        {(!board.ignored.is_empty()).then(|| view! { <p>{ignored}</p> })}
        <details>
            <summary>{summary}</summary>
            <span translate="no">{board.remaining.iter().map(|word| word.as_str()).collect::<Vec<_>>().join(", ")}</span>
            {(unlisted > 0).then(|| view! { <p>{text::review_more_words(unlisted)}</p> })}
        </details>
    }
    .into_any()
}
