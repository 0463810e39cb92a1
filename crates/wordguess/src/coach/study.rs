use parlour_words::{ListRef, Word};

use super::basis::Basis;
use super::case::{Case, Hider};
use super::chase::{Route, Routes};
use super::vocabulary::Vocabulary;
use super::work::Goal;
use crate::Board;
use crate::solver::{Demands, Lexicon, Situation, Spelling};

/// A game in the solver's terms.
pub struct Study {
    pub basis: Basis,
    pub list: ListRef,
    pub is_adversary: bool,
    /// The player may guess letters that are no word, which the coach never tries.
    takes_any_letters: bool,
    pub boards: Vec<Board>,
    pub guesses: Vec<Guess>,
    /// Before each guess, and after the last.
    pub scenes: Vec<Scene>,
}

pub struct Guess {
    pub word: Word,
    pub spelling: Spelling,
    /// It was made or marked before the player corrected its row or an earlier one.
    pub revised: bool,
}

/// The boards that are still open.
#[derive(Clone)]
pub struct Scene {
    pub situations: Vec<Situation>,
    /// The board of each situation.
    pub numbers: Vec<usize>,
}

impl Scene {
    pub fn answers_of(&self, board: usize) -> &[Spelling] {
        let index = self.numbers.iter().position(|&number| number == board);
        index.map_or(&[], |index| &self.situations[index].answers)
    }

    /// Each open board takes a guess of its own.
    pub fn is_lost(&self) -> bool {
        self.situations.iter().any(|board| board.tries < self.situations.len())
    }
}

impl Study {
    /// Some answer of `lexicon` must fit each board.
    pub fn new(
        case: &Case,
        boards: Vec<Board>,
        vocabulary: &Vocabulary,
        lexicon: &Lexicon,
    ) -> Self {
        let guess = |(row, word): (usize, &Word)| Guess {
            word: word.clone(),
            spelling: lexicon.spell(&case.list.keys(word)),
            revised: case.revised.contains(&row),
        };
        let guesses: Vec<Guess> = case.guesses.iter().enumerate().map(guess).collect();
        let start = Situation {
            answers: lexicon.answers.clone(),
            tries: case.tries,
            demands: case.hard.then(Demands::default),
        };
        let mut scenes = vec![Scene {
            situations: vec![start; boards.len()],
            numbers: (0..boards.len()).collect(),
        }];
        for (turn, Guess { spelling, .. }) in guesses.iter().enumerate() {
            let Scene { situations, numbers } = &scenes[turn];
            let open = situations.iter().zip(numbers).filter_map(|(situation, &number)| {
                let marks = boards[number].rows()[turn].marks();
                let fits = |next: &Situation| spelling.marks(&next.answers[0]) == marks;
                Some((situation.after(spelling).into_iter().find(fits)?, number))
            });
            let (situations, numbers) = open.unzip();
            scenes.push(Scene { situations, numbers });
        }
        Self {
            basis: vocabulary.basis(),
            list: case.list.clone(),
            is_adversary: case.hider == Hider::Adversary,
            takes_any_letters: !vocabulary.has_dictionary(),
            boards,
            guesses,
            scenes,
        }
    }

    pub fn now(&self) -> &Scene {
        &self.scenes[self.guesses.len()]
    }

    /// The best route known against the adversary, with a floor that holds for any legal guess.
    pub fn route(&self, situation: &Situation, routes: &Routes) -> Route {
        let route = routes.best(situation);
        if self.takes_any_letters { Route { floor: route.floor.min(2), ..route } } else { route }
    }

    pub fn goals_of_hint(&self) -> Vec<Goal> {
        self.best_of(self.now()).into_iter().collect()
    }

    /// The later guesses come first, since they are the quickest to settle.
    pub fn goals_of_review(&self) -> Vec<Goal> {
        let played = self.scenes.iter().zip(&self.guesses).rev();
        let played = played
            .filter(|(_, guess)| !self.is_adversary && !guess.revised)
            .map(|(scene, guess)| Goal::After(scene.situations.clone(), guess.spelling));
        self.scenes.iter().rev().filter_map(|scene| self.best_of(scene)).chain(played).collect()
    }

    fn best_of(&self, scene: &Scene) -> Option<Goal> {
        match &scene.situations[..] {
            [] => None,
            [situation] if self.is_adversary => Some(Goal::Corner(situation.clone())),
            open => Some(Goal::Best(open.to_vec())),
        }
    }
}
