use parlour_game::Id;
use parlour_game::coach::{Coach, Files, Progress};
use parlour_hangman::categories::{self, Grade};
use parlour_hangman::coach::{
    Advice, Answer, Ask, Basis, HangmanCoach, Hint, Question, Review, Words,
};
use parlour_hangman::{Board, MAX_MISSES, Places, Shape, Turn};
use parlour_words::built_in::{COMMON, COMMON_PATH, answers, answers_path};
use parlour_words::{CustomList, ListRef};
use proptest::collection::btree_set;
use proptest::prelude::*;

use crate::brute_force::BruteForce;
use crate::{after, chosen, letter, seeded, word, words};

/// Only the files that the coach says it needs.
fn files(question: &Question) -> Files {
    let mut all = Files::from([
        (COMMON_PATH.to_owned(), COMMON.into()),
        (categories::PATH.to_owned(), categories::TEXT.into()),
        (answers_path(4), answers(4).unwrap().into()),
    ]);
    all.retain(|path, _| HangmanCoach::files(question).contains(path));
    all
}

fn question(words: Words, ask: Ask) -> Question {
    Question { list: ListRef::BuiltIn, words, ask }
}

fn answer(question: Question) -> Result<Answer, String> {
    let files = files(&question);
    HangmanCoach::default().answer(question, &files, 100_000)
}

fn board(secret: &str, guesses: &str) -> Board {
    after(&chosen(secret), guesses).board().clone()
}

fn advice(words: Words, board: Board) -> Advice {
    match answer(question(words, Ask::Hint(board))) {
        Ok(Answer::Advice(advice)) => advice,
        other => panic!("{other:?}"),
    }
}

fn review(words: Words, secret: &str, guesses: &str) -> Review {
    match answer(question(words, Ask::Review(board(secret, guesses), Some(word(secret))))) {
        Ok(Answer::Review(review)) => review,
        other => panic!("{other:?}"),
    }
}

fn given(text: &str) -> Words {
    Words::Given(words(text))
}

#[test]
fn chances_are_shares_of_the_words_that_fit() {
    let advice = advice(given("cat cab can bat dog tuba"), board("cat", "a"));
    assert_eq!((advice.basis, advice.fitting, advice.wins), (Basis::Listed, 4, Some(4)));
    let chance = |c| advice.chances.iter().find(|it| it.letter == letter(c)).map(|it| it.chance);
    assert_eq!(
        ['c', 't', 'n', 'd', 'a'].map(chance),
        [Some(0.75), Some(0.5), Some(0.25), Some(0.0), None]
    );
    let shortlist = Hint::Shortlist(vec![letter('b'), letter('c'), letter('t')]);
    assert_eq!(advice.hints(), [Hint::WordsLeft(4), shortlist, Hint::Best(advice.chances[0])]);
}

#[test]
fn a_category_is_found_by_its_name() {
    let advice = advice(Words::Category("Animals".into()), board("polar bear", "a"));
    assert_eq!((advice.fitting, advice.best.chance), (1, 1.0));
}

#[test]
fn it_says_what_it_assumed_outside_the_list() {
    let phrase = advice(Words::English, board("purple giraffe", "eaprgi"));
    assert_eq!((phrase.basis, phrase.wins, phrase.best.chance), (Basis::WordByWord, None, 1.0));
    assert!(phrase.conflict.is_empty());

    let unknown = advice(Words::English, board("zzyzx", "z"));
    assert_eq!((unknown.basis, unknown.best.letter), (Basis::LetterFrequency, letter('e')));

    let review = review(given("cat dog"), "cow", "cow");
    let bases: Vec<Basis> = review.steps.iter().map(|step| step.basis).collect();
    assert_eq!(bases, [Basis::Listed, Basis::Listed, Basis::LetterFrequency]);
    assert!(review.outside_list);
}

#[test]
fn it_names_only_the_answers_that_contradict_each_other() {
    let conflict = advice(given("cat cab dog dot"), board("cog", "zcuo")).conflict;
    assert_eq!(conflict.iter().map(|turn| turn.letter.as_char()).collect::<String>(), "co");
}

#[test]
fn a_long_search_comes_in_slices_and_admits_when_it_is_cut_short() {
    let question = question(Words::Answers(4), Ask::NextLetter(board("cake", "uy")));
    let (mut coach, files) = (HangmanCoach::default(), files(&question));
    let mut search = coach.begin(question.clone(), &files).unwrap();
    let Progress::SoFar(first) = coach.resume(&mut search) else { panic!("no early answer") };
    assert_eq!(coach.resume(&mut search), Progress::Thinking);
    assert_eq!(coach.give_up(search), first);
    assert!(matches!(first, Answer::Advice(Advice { wins: None, .. })));

    let resumed = coach.answer(question.clone(), &files, 100_000);
    assert!(matches!(resumed, Ok(Answer::Advice(Advice { wins: Some(_), .. }))));
    assert_eq!(resumed, answer(question));
}

#[test]
fn senseless_questions_are_refused() {
    let hint = |board| question(given("cat"), Ask::Hint(board));
    let turn = Turn { letter: letter('a'), places: Places::NONE.with(7) };
    assert!(answer(hint(Board { shape: Shape::plain(3).unwrap(), turns: vec![turn] })).is_err());
    assert!(answer(hint(board("cat", "cat"))).is_err());
    assert!(answer(question(Words::Answers(99), Ask::Grades)).is_err());

    let list =
        ListRef::Custom(CustomList { hints_off: true, ..CustomList::new(Id([0; 16]), "A", &[]) });
    let refusal = answer(Question { list, ..hint(board("cat", "")) });
    assert_eq!(refusal, Err("hints are off for this list".into()));
}

#[test]
fn grades_follow_the_misses_of_the_engine() {
    let Ok(Answer::Grades(graded)) =
        answer(question(given("jazz entertainment plant"), Ask::Grades))
    else {
        panic!("no grades");
    };
    assert_eq!(graded.grades, [Grade::Hard, Grade::Easy, Grade::Medium]);
}

#[test]
fn the_committed_grades_are_the_engines() {
    let category = categories::parse(categories::TEXT).unwrap().remove(0);
    let Ok(Answer::Grades(graded)) = answer(question(Words::Category(category.name), Ask::Grades))
    else {
        panic!("no grades");
    };
    let committed: Vec<Grade> = category.words.iter().map(|&(_, grade)| grade).collect();
    assert_eq!(graded.grades, committed, "run `cargo xtask hangman grade`");
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn reviews_agree_with_brute_force(
        texts in btree_set("[a-j]{2}", 20..70),
        order in Just(('a'..='l').collect::<Vec<_>>()).prop_shuffle(),
    ) {
        let mut fitting = Vec::from_iter(texts);
        let secret = fitting[0].clone();
        let guesses = |count: usize| order[..count].iter().collect::<String>();
        let length = (1..).find(|&count| board(&secret, &guesses(count)).is_over()).unwrap();
        let review = review(given(&fitting.join(" ")), &secret, &guesses(length));
        prop_assert!(review.steps.len() == length && !review.outside_list);

        let (mut brute_force, mut lives) = (BruteForce::default(), MAX_MISSES);
        for step in review.steps {
            let wins = step.wins.unwrap();
            prop_assert_eq!(wins.best as usize, brute_force.wins(&fitting, lives));
            for (letter, wins) in [(step.best.letter, wins.best), (step.turn.letter, wins.chosen)] {
                prop_assert_eq!(wins as usize, brute_force.wins_after(&fitting, lives, letter.as_char()));
            }
            fitting.retain(|text| step.turn.is_true_of(&word(text), &ListRef::BuiltIn));
            lives -= u32::from(step.turn.is_miss());
            prop_assert_eq!(step.fitting_after as usize, fitting.len());
        }
    }
}
