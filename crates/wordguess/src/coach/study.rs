use parlour_words::{ListRef, Word};

use super::answer::Assumed;
use super::question::{Ask, Question};
use super::work::Goal;
use crate::Board;
use crate::solver::{Demands, Lexicon, Situation, Spelling};

/// A game in the solver's terms.
pub struct Study {
    pub ask: Ask,
    pub assumed: Assumed,
    pub list: ListRef,
    pub boards: Vec<Board>,
    pub guesses: Vec<(Word, Spelling)>,
    /// Before each guess, and after the last.
    pub scenes: Vec<Scene>,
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
}

impl Study {
    /// Some answer of `lexicon` must fit each board.
    pub fn new(
        question: Question,
        boards: Vec<Board>,
        assumed: Assumed,
        lexicon: &Lexicon,
    ) -> Self {
        let Question { ask, list, tries, hard, guesses, .. } = question;
        let spell = |word: Word| (word.clone(), lexicon.spell(&list.keys(&word)));
        let guesses: Vec<(Word, Spelling)> = guesses.into_iter().map(spell).collect();
        let start = Situation {
            answers: lexicon.answers.clone(),
            tries,
            demands: hard.then(Demands::default),
        };
        let mut scenes = vec![Scene {
            situations: vec![start; boards.len()],
            numbers: (0..boards.len()).collect(),
        }];
        for (turn, (_, guess)) in guesses.iter().enumerate() {
            let Scene { situations, numbers } = &scenes[turn];
            let open = situations.iter().zip(numbers).filter_map(|(situation, &number)| {
                let marks = boards[number].rows()[turn].marks();
                let fits = |next: &Situation| guess.marks(&next.answers[0]) == marks;
                Some((situation.after(guess).into_iter().find(fits)?, number))
            });
            let (situations, numbers) = open.unzip();
            scenes.push(Scene { situations, numbers });
        }
        Self { ask, assumed, list, boards, guesses, scenes }
    }

    pub fn now(&self) -> &Scene {
        &self.scenes[self.guesses.len()]
    }

    /// What must be worked out for the answer, what matters most first.
    pub fn goals(&self) -> Vec<Goal> {
        let best = |scene: &Scene| Goal::Best(scene.situations.clone());
        if !matches!(self.ask, Ask::Review { .. }) {
            return vec![best(self.now())];
        }
        let played = self.scenes.iter().zip(&self.guesses).rev();
        let played =
            played.map(|(scene, (_, guess))| Goal::After(scene.situations.clone(), *guess));
        self.scenes.iter().rev().map(best).chain(played).collect()
    }
}
