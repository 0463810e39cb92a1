use parlour_game::{Game, Outcome, Rng};
use parlour_wordguess::solver::{Problem, Strategy};
use parlour_wordguess::{Deal, Move, WordGuess};
use parlour_words::{Word, built_in};

use crate::brute_force::Puzzle;
use crate::common::{random_words, rhymes, word, words};

/// Plays every line through the rules, and checks that equal marks lead to equal guesses.
fn check_lines(problem: &Problem, strategy: &Strategy) {
    assert!(
        strategy.lines.keys().eq(problem.answers.iter().collect::<std::collections::BTreeSet<_>>())
    );
    let mut next_guess = std::collections::BTreeMap::new();
    for (answer, line) in &strategy.lines {
        assert!(line[0] == *problem.opener && line.len() <= problem.tries);
        let deal = Deal { hard: problem.hard, ..Deal::classic(answer.clone()) };
        let mut position = WordGuess::start(&deal).unwrap();
        for guess in line {
            assert!(problem.guesses.contains(guess) || problem.answers.contains(guess));
            let seen: Vec<_> = position.boards()[0].rows().iter().map(|row| row.marks()).collect();
            assert_eq!(*next_guess.entry(seen).or_insert(guess), guess);
            position = WordGuess::play(&position, &Move::Guess(guess.clone())).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Won));
    }
}

/// Returns whether a strategy exists.
fn agrees_with_brute_force(problem: &Problem) -> bool {
    let puzzle = Puzzle {
        answers: problem.answers.iter().map(Word::as_str).collect(),
        guesses: problem.answers.iter().chain(problem.guesses).map(Word::as_str).collect(),
        tries: problem.tries,
        hard: problem.hard,
    };
    let (lost, total) = puzzle.cost_of(problem.opener.as_str());
    let strategy = problem.solve(&|_| {}).unwrap();
    assert_eq!(strategy.as_ref().map(Strategy::total), (lost == 0).then_some(total), "{problem:?}");
    strategy.inspect(|strategy| check_lines(problem, strategy)).is_some()
}

#[test]
fn agrees_with_brute_force_on_small_lists_in_both_modes() {
    let mut solvable = [0, 0];
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let (length, tries) = (4 + rng.below(5), 3 + rng.below(3));
        let mut answers = random_words(rng, 6, length, 4);
        answers.extend(rhymes(rng, 13, length));
        let guesses = random_words(rng, 8, length, 10);
        let opener = rng.pick(if seed % 3 == 0 { &answers } else { &guesses }).unwrap();
        for hard in [false, true] {
            let problem = Problem { answers: &answers, guesses: &guesses, opener, tries, hard };
            solvable[usize::from(agrees_with_brute_force(&problem))] += 1;
        }
    }
    assert!(solvable.iter().all(|&count| count > 10), "both verdicts are tested: {solvable:?}");
}

/// The opener tells nothing, so one class is large enough to be thinned and shared by threads.
#[test]
fn agrees_with_brute_force_on_a_large_class() {
    for (seed, length, hard) in [(1, 5, false), (2, 5, true), (3, 6, false)] {
        let rng = &mut Rng::new(seed);
        let answers = random_words(rng, 66, length, 9);
        let opener = word(&"z".repeat(length));
        let mut guesses = random_words(rng, 30, length, 14);
        guesses.push(opener.clone());
        let problem =
            Problem { answers: &answers, guesses: &guesses, opener: &opener, tries: 4, hard };
        assert!(agrees_with_brute_force(&problem) || hard, "totals are compared");
    }
}

#[test]
fn gives_one_strategy_with_any_number_of_threads() {
    let answers: Vec<Word> = words(built_in::answers(5).unwrap()).into_iter().step_by(3).collect();
    let (guesses, opener) = (words("adieu"), word("adieu"));
    let problem =
        Problem { answers: &answers, guesses: &guesses, opener: &opener, tries: 6, hard: false };
    let [one, four] = [1, 4].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| problem.solve(&|_| {})).unwrap().unwrap()
    });
    assert_eq!(one, four);
    check_lines(&problem, &one);
}

#[test]
fn a_family_of_rhymes_can_be_too_much_for_hard_mode() {
    let answers = words("bight fight light might night right sight");
    let (guesses, opener) = (words("forms"), word("bight"));
    let solve = |hard| {
        Problem { answers: &answers, guesses: &guesses, opener: &opener, tries: 6, hard }
            .solve(&|_| {})
    };
    assert_eq!(solve(true), Ok(None));
    assert_eq!(solve(false).unwrap().unwrap().total(), 1 + 4 * 3 + 3 + 4);
}
