use parlour_game::coach::{Coach, Files, Progress};
use parlour_game::{Game, Outcome, Rng};
use parlour_wordguess::coach::openings::Opening;
use parlour_wordguess::coach::{
    Answer, Assumed, Figure, Hint, NoWordFits, Question, Review, Source, WordGuessCoach,
};
use parlour_wordguess::solver::Problem;
use parlour_wordguess::{Deal, Move, Position, Secret, WordGuess};
use parlour_words::{ListRef, Word, built_in};

use crate::brute_force::{Cost, Puzzle};
use crate::common::*;

/// Enough for the first passes on a built-in list, and for any proof on a small one.
const SLICES: usize = 150;

/// Only the files that the coach asks for, as in the worker.
fn files(question: &Question) -> Files {
    let text = |path: &str| {
        let lists = built_in::LENGTHS.flat_map(|n| {
            [
                (built_in::answers_path(n), built_in::answers(n)),
                (built_in::guesses_path(n), built_in::guesses(n)),
            ]
        });
        let mut all = lists.chain([(built_in::COMMON_PATH.to_owned(), Some(built_in::COMMON))]);
        all.find(|(known, _)| known == path).unwrap().1.unwrap()
    };
    WordGuessCoach::files(question)
        .into_iter()
        .map(|path| (path.clone(), text(&path).into()))
        .collect()
}

/// Both the question and the answer travel as JSON.
fn ask(question: Question, slices: usize) -> Result<Answer, String> {
    let question: Question =
        serde_json::from_value(serde_json::to_value(question).unwrap()).unwrap();
    let answer = WordGuessCoach::default().answer(question.clone(), &files(&question), slices)?;
    Ok(serde_json::from_value(serde_json::to_value(answer).unwrap()).unwrap())
}

fn hint(position: &Position, source: Source) -> Hint {
    match ask(Question::hint(position, source), SLICES) {
        Ok(Answer::Hint(hint)) => hint,
        other => panic!("{other:?}"),
    }
}

fn review(position: &Position, source: Source) -> Review {
    match ask(Question::review(position, source), SLICES) {
        Ok(Answer::Review(review)) => review,
        other => panic!("{other:?}"),
    }
}

fn custom(words: &[Word]) -> Source {
    Source::Custom { words: words.to_vec(), dictionary: false }
}

#[track_caller]
fn assert_exact(figure: Figure, value: f64) {
    assert!(figure.exact && (figure.value - value).abs() < 1e-9, "{figure:?} is not {value}");
}

#[test]
fn a_review_agrees_with_brute_force() {
    let mut risky_turns = 0;
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let (length, hard) = (4 + rng.below(5), seed % 2 == 0);
        let listed = [rhymes(rng, 10, length), random_words(rng, 5, length, 6)].concat();
        let answer = rng.pick(&listed).unwrap();
        let mut position = played(&Deal { hard, tries: 4, ..Deal::classic(answer.clone()) }, "");
        while position.outcome().is_none() {
            position = guess(&position, rng.pick(&listed).unwrap().as_str()).unwrap_or(position);
        }
        let texts: Vec<&str> = listed.iter().map(Word::as_str).collect();
        let mut puzzle = Puzzle { answers: texts.clone(), guesses: texts, tries: 4, hard };
        for turn in review(&position, custom(&listed)).turns {
            let mean = |cost: Cost, puzzle: &Puzzle| cost.1 as f64 / puzzle.answers.len() as f64;
            let (best, played) = (puzzle.best(), puzzle.cost_of(turn.guess.as_str()));
            assert_eq!(turn.boards[0].before, puzzle.answers.len());
            assert_eq!(puzzle.cost_of(turn.best.as_str()), best);
            assert_exact(turn.expected, mean(played, &puzzle));
            assert_exact(turn.best_expected, mean(best, &puzzle));
            assert_exact(turn.cost, (mean(played, &puzzle) - mean(best, &puzzle)).max(0.0));
            assert_exact(turn.win_chance, 1.0 - played.0 as f64 / puzzle.answers.len() as f64);
            risky_turns += usize::from(played.0 > 0);

            let next = puzzle.after(turn.guess.as_str(), answer.as_str());
            let left = if turn.guess == *answer { 0.0 } else { mean(next.best(), &next) };
            assert_exact(turn.luck, mean(played, &puzzle) - 1.0 - left);
            puzzle = next;
        }
    }
    assert!(risky_turns > 10, "games that can be lost are tested too");
}

#[test]
fn a_review_names_the_words_left_and_the_clues_ignored() {
    let position = played(&Deal::classic(word("crane")), "slate trade crane");
    let review = review(&position, Source::BuiltIn);
    let [first, second, third] = &review.turns[..] else { panic!("three guesses") };
    assert_eq!(review.assumed, Assumed::Answers);
    assert_eq!(first.boards[0].before, built_in::answers(5).unwrap().lines().count());
    let fits = |text: &&str| plain_marks("slate", text) == "--G-G";
    let left: Vec<Word> = built_in::answers(5).unwrap().lines().filter(fits).map(word).collect();
    assert_eq!((first.boards[0].after, &first.boards[0].remaining), (left.len(), &left));
    assert!(!first.cost.exact && first.cost.value < 0.1 && second.cost.exact);
    let ignored: Vec<String> =
        second.boards[0].ignored.iter().map(|clue| clue.describe(&ListRef::BuiltIn)).collect();
    assert_eq!(ignored, ["The word has no T"]);
    assert_eq!((third.boards[0].after, third.boards[0].ignored.len()), (0, 0));
}

#[test]
fn a_search_in_slices_ends_where_the_solver_does() {
    let listed: Vec<Word> = words(built_in::answers(5).unwrap()).into_iter().step_by(3).collect();
    let question = Question::hint(&played(&Deal::classic(listed[0].clone()), ""), custom(&listed));
    let mut coach = WordGuessCoach::default();
    let mut search = coach.begin(question, &Files::new()).unwrap();
    let mut slices = 0;
    let hint = loop {
        slices += 1;
        if let Progress::Done(Answer::Hint(hint)) = coach.resume(&mut search) {
            break hint;
        }
    };
    let problem =
        Problem { answers: &listed, guesses: &[], opener: &hint.guess, tries: 6, hard: false };
    let total = problem.solve(&|_| {}).unwrap().unwrap().total();
    assert!(slices > 10, "the search was paused");
    assert_exact(hint.expected, total as f64 / listed.len() as f64);
}

#[test]
fn a_list_too_large_to_search_gets_a_good_estimate() {
    let listed = words(built_in::answers(5).unwrap());
    let hint = hint(&played(&Deal::classic(word("crane")), ""), custom(&listed));
    assert!(!hint.expected.exact && (3.3..3.6).contains(&hint.expected.value), "{hint:?}");
}

#[test]
fn an_answer_with_no_time_is_marked_as_estimated() {
    let position = played(&Deal::classic(word("crane")), "mummy crane");
    let Ok(Answer::Review(review)) = ask(Question::review(&position, Source::BuiltIn), 0) else {
        panic!()
    };
    assert!(review.turns.iter().all(|turn| !turn.cost.exact && !turn.luck.exact));
}

#[test]
fn a_hint_uses_only_what_the_player_sees() {
    let question =
        |answer| Question::hint(&played(&Deal::chosen(word(answer)), "tight"), Source::BuiltIn);
    assert_eq!(question("night"), question("zight"));
}

#[test]
fn a_hint_prefers_a_sure_win_to_a_gamble() {
    let listed = words("batch catch hatch latch match climb");
    let deal = Deal { tries: 4, ..Deal::classic(word("match")) };
    let position = played(&deal, "hatch xxxxx");
    let hint = hint(&position, custom(&listed));
    assert_eq!((hint.remaining, hint.guess, hint.may_be_right), (vec![4], word("climb"), false));
    assert_exact(hint.win_chance, 1.0);
    assert_eq!(hint.letter.map(|useful| (useful.letter.as_char(), useful.words)), Some(('b', 1)));
}

#[test]
fn following_hints_wins_in_every_way_of_playing() {
    let deals = [
        Deal { hard: true, ..Deal::classic(word("lamp")) },
        Deal::classic(word("elephant")),
        Deal::new(Secret::Words(words("crane moist"))),
        Deal { hard: true, ..Deal::new(Secret::Words(words("planet garden window silver"))) },
        Deal::new(Secret::Words(words("crane moist light apple bread chair dream flame"))),
    ];
    for deal in deals {
        let mut position = played(&deal, "");
        while position.outcome().is_none() {
            let Ok(Answer::Hint(hint)) = ask(Question::hint(&position, Source::BuiltIn), 25) else {
                panic!()
            };
            position = guess(&position, hint.guess.as_str()).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Won), "{position:?}");
    }
}

#[test]
fn many_boards_are_estimated_until_the_words_are_known() {
    let listed = words("crane crate moist hoist light might");
    let position =
        played(&Deal::new(Secret::Words(words("crane moist"))), "xxxxx cramp cramp crane moist");
    let turns = review(&position, custom(&listed)).turns;
    assert!(!turns[0].cost.exact && turns[0].cost.value > 0.9, "a useless guess costs about one");
    assert_eq!(turns.iter().map(|turn| turn.boards.len()).collect::<Vec<_>>(), [2, 2, 2, 2, 1]);

    let known = played(&Deal::new(Secret::Words(words("crane moist"))), "month");
    assert_exact(hint(&known, custom(&listed)).expected, 2.0);
}

#[test]
fn the_coach_says_what_it_assumed_of_a_word_outside_the_list() {
    let position = played(&Deal::chosen(word("cakes")), "lakes");
    assert_eq!(hint(&position, Source::BuiltIn).assumed, Assumed::AnyWord);

    let position = played(&Deal::chosen(word("zqxjk")), "zqxjj");
    let stuck = NoWordFits { board: 0, rows: vec![0], impossible: false };
    assert_eq!(ask(Question::hint(&position, Source::BuiltIn), 1), Ok(Answer::NoWordFits(stuck)));
    let review = review(&guess(&position, "zqxjk").unwrap(), Source::BuiltIn);
    assert!(review.assumed.describe().unwrap().starts_with("The list lacks “zqxjk”"));
    assert_eq!(review.turns[0].boards[0].remaining, [word("zqxjk")]);
}

#[test]
fn a_list_in_another_alphabet_is_coached_by_its_keys() {
    let listed = words("λόγος τόπος νόμος πόνος ήλιος θάλασσα");
    let deal = Deal { list: custom_list(&listed, false), ..Deal::classic(word("πόνος")) };
    let hint = hint(&played(&deal, "τοπος"), custom(&listed));
    assert_eq!((hint.remaining, hint.guess), (vec![1], word("πόνος")));
}

#[test]
fn the_computer_finds_an_everyday_word() {
    for hidden in ["cakes", "night", "fjord"] {
        let mut position = marked(&[]);
        while position.outcome().is_none() {
            let Ok(Answer::NextGuess(next)) =
                ask(Question::next_guess(&position, Source::BuiltIn), 25)
            else {
                panic!()
            };
            let marks = plain_marks(next.guess.as_str(), hidden).parse().unwrap();
            position =
                WordGuess::play(&position, &Move::Mark { guess: next.guess, marks }).unwrap();
        }
        assert_eq!(position.answer(0), Some(&word(hidden)));
    }
}

#[test]
fn the_computer_shows_which_answers_contradict_each_other() {
    let position = marked(&[("crane", "G----"), ("moist", "-----"), ("chump", "-----")]);
    let stuck = NoWordFits { board: 0, rows: vec![0, 2], impossible: true };
    assert_eq!(
        ask(Question::next_guess(&position, Source::BuiltIn), 1),
        Ok(Answer::NoWordFits(stuck))
    );
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let refusal = |question| ask(question, 1).unwrap_err();
    let start = played(&Deal::classic(word("crane")), "slate");
    assert_eq!(
        refusal(Question::hint(&guess(&start, "crane").unwrap(), Source::BuiltIn)),
        "The game is over"
    );
    assert_eq!(
        refusal(Question::hint(&start, custom(&words("wine")))),
        "The list has no words of 5 letters"
    );
    let russian = played(&Deal::chosen(word("слово")), "");
    assert_eq!(
        refusal(Question::hint(&russian, Source::BuiltIn)),
        "The coach has no word list in this alphabet"
    );

    let ListRef::Custom(mut list) = custom_list(&words("crane"), false) else { panic!() };
    list.hints_off = true;
    let class = played(&Deal { list: ListRef::Custom(list), ..Deal::classic(word("crane")) }, "");
    assert_eq!(
        refusal(Question::hint(&class, custom(&words("crane")))),
        "Hints are switched off for this list"
    );

    let json = serde_json::to_string(&Question::hint(&start, Source::BuiltIn)).unwrap();
    for (good, bad) in
        [("--G-G", "--G-"), (r#"["slate"]"#, "[]"), ("slate", "slates"), (r#"["--G-G"]"#, "[]")]
    {
        let damaged = serde_json::from_str(&json.replace(good, bad)).unwrap();
        assert_eq!(refusal(damaged), "The guesses and their marks do not match");
    }
}

#[test]
fn the_opening_book_is_that_of_the_built_in_lists() {
    let book: Vec<Opening> = Opening::book().collect();
    assert_eq!(book.len(), 2 * built_in::LENGTHS.count());
    for Opening { opener, answers, .. } in book {
        let stale = "run `cargo xtask wordguess openings`";
        assert_eq!(
            built_in::answers(opener.letter_count()).unwrap().lines().count(),
            answers,
            "{stale}"
        );
        assert!(
            built_in::guesses(opener.letter_count())
                .unwrap()
                .lines()
                .any(|word| word == opener.as_str()),
            "{stale}"
        );
    }
}
