//! The engine's tests show that its values are true. These show that the words follow the values.

use parlour_game::coach::{Files, Question};
use parlour_game::{Action, Ending, Id, Moment, Origin, Play, Rng, Start};
use parlour_hangman::coach::{AskAdvice, AskReview, Case, Words};
use parlour_hangman::{Deal, Hangman, Move, Places, Secret, Shape, adversary};
use parlour_web_shell::table::{Mark, Review};
use parlour_words::{Letter, ListRef, Word};

use super::{Source, hint, percent, result, review};

const LISTED: [&str; 12] =
    ["bat", "cat", "fat", "hat", "mat", "pat", "rat", "sat", "vat", "cot", "cut", "owl"];

type Game = Play<Hangman>;

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn game(deal: Deal, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut play = Play::new(Id([0; 16]), Start::new(0, 0), Origin::Fresh, deal).unwrap();
    moves.into_iter().for_each(|mv| play.act(Action::Move(mv), Moment::default()).unwrap());
    play
}

fn ask<Q: Question>(question: fn(Case) -> Q, play: &Game, slices: usize) -> Q::Answer {
    let question = question(Case::new(play.position(), Words::Given(LISTED.map(word).into())));
    question.answer(&mut Default::default(), &Files::new(), slices).unwrap()
}

fn reviewed(play: &Game, slices: usize) -> Review {
    review::framed(&ask(AskReview, play, slices), &Source::Everyday, play)
}

fn move_for(play: &Game, letter: Letter, hidden: &Word) -> Move {
    match play.deal().secret {
        Secret::Word(_) => Move::Guess(letter),
        Secret::Adversary(_) => {
            adversary::reply(play.position(), letter, &LISTED.map(word), &mut Rng::new(0))
        }
        Secret::InMind(_) => Move::Answer(letter, Places::of(letter, hidden, &ListRef::BuiltIn)),
    }
}

#[test]
fn hints_review_card_share_and_history_tell_one_story() {
    for seed in 0..90 {
        let (rng, list) = (&mut Rng::new(seed), ListRef::BuiltIn);
        let is_listed = rng.below(3) > 0;
        let hidden =
            word(rng.pick(if is_listed { &LISTED[..] } else { &["gat", "cat zap"] }).unwrap());
        let (is_adversary, is_in_mind) = (seed % 3 == 1, seed % 3 == 2);
        let deal = match (is_adversary, is_in_mind) {
            (true, _) => Deal::adversary(hidden.clone(), list.clone()),
            (_, true) => Deal::in_mind(Shape::of(&hidden), list.clone()),
            _ => Deal::chosen(hidden.clone().into()),
        };
        let (mut play, mut claims, slices) = (game(deal, []), Vec::new(), 1000 * rng.below(3));
        while !play.is_over() {
            let advice = ask(AskAdvice, &play, slices);
            claims.push(hint::best_letter(&advice, &Source::Everyday, &list));
            let letter =
                if rng.below(2) == 0 { &advice.best } else { rng.pick(&advice.chances).unwrap() }
                    .letter;
            play.act(Action::Move(move_for(&play, letter, &hidden)), Moment::default()).unwrap();
        }

        let (position, is_won) = (play.position(), play.summary().is_won());
        let real = list.upper_word(position.word().unwrap_or(&hidden));
        for claim in claims.iter().filter(|_| !is_in_mind) {
            let is_certain = claim.contains("only word") || claim.contains("chance of 100%");
            assert!(!is_certain || real.contains(&claim[..1]), "{claim} {real}");
            assert!(!claim.contains("no longer be beaten") || !is_won, "{claim}");
            assert!(
                is_adversary || is_listed != claim.contains("not among them"),
                "{claim} {real}"
            );
            assert!(
                !is_adversary || !is_listed || !claim.contains('%'),
                "a dodge is no luck: {claim}"
            );
        }
        let (card, share) = (result::card(position), result::share_text(position));
        let says_won =
            card.detail.starts_with("You found") || card.title == "You beat the computer";
        assert_eq!(
            [says_won, share.starts_with("Found") || share.starts_with("I beat")],
            [is_won; 2]
        );
        assert_eq!(format!("{} {}", card.title, card.detail).contains(&real), !is_in_mind);
        assert_eq!(share.matches('❌').count() as u32, play.summary().effort);

        let review = reviewed(&play, slices);
        let is_faulty = |mark| matches!(mark, Mark::Slip | Mark::Mistake);
        assert_eq!(review.key_move.is_some(), review.moves.iter().any(|it| is_faulty(it.mark)));
        assert!(!review.headline.contains("lost the game") || position.board().is_hanged());
        if let Some(blamed) = review.key_move.map(|index| &review.moves[index]) {
            assert!(
                is_faulty(blamed.mark)
                    && review.headline.starts_with(blamed.label.as_ref().unwrap())
            );
        }
    }
}

#[test]
fn giving_up_with_no_letter_tried_is_not_praised() {
    let mut play = game(Deal::chosen(word("owl").into()), []);
    play.act(Action::Abandon, Moment::default()).unwrap();
    assert_eq!(reviewed(&play, 1000).headline, "No letter was tried.");
    assert_eq!(result::share_text(play.position()).trim(), "Given up");
}

#[test]
fn the_computer_is_not_blamed_for_an_answer_that_was_corrected() {
    let answer = |letter, places: &[usize]| {
        Move::Answer(Letter::new(letter).unwrap(), places.iter().copied().collect())
    };
    let moves = [
        answer('t', &[]),
        answer('o', &[]),
        answer('t', &[2]),
        answer('c', &[0]),
        answer('a', &[1]),
    ];
    let play = game(Deal::in_mind(Shape::plain(3).unwrap(), ListRef::BuiltIn), moves);
    let review = reviewed(&play, 1000);
    assert_eq!((review.key_move, review.moves[1].mark), (None, Mark::Unknown));
    assert_eq!(review::describe(&play, 2), "Changed to “T in place 3”");
    let title = result::card(play.position()).title;
    assert_eq!(
        (play.ending(), title.as_str()),
        (Some(Ending::Lost), "The computer found your word")
    );
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    assert_eq!(
        [0.0, 0.001, 0.335_1, 0.999, 1.0].map(percent),
        ["0%", "under 1%", "34%", "over 99%", "100%"]
    );
}
