//! Several open boards: a guess is judged by playing sample games from it.
//!
//! Every guess of a scene meets the same hidden words, so chance mostly cancels when two are
//! compared. After the first guess the games are played plainly, which overstates all a little.

use parlour_game::Rng;

use crate::solver::{Cost, Fuel, Situation, Spelling, best_splitters, spread};

/// How many guesses are shortlisted from the whole list, and again from the possible answers.
const SHORTLISTED: usize = 3;

/// Words marked for the first guess of all samples together; it sets the number of samples.
const EFFORT: usize = 100_000;

/// A sample game chooses each guess from this many words of one board.
const CHOICES: usize = 5;

/// One game is enough when every word is known, and is then exact.
pub fn samples(scene: &[Situation]) -> usize {
    let words: usize = scene.iter().map(|board| board.answers.len()).sum();
    if words == scene.len() { 1 } else { (EFFORT / words).clamp(24, 240) }
}

/// A word that is already known must be played anyway, and the sooner the more it tells.
pub fn shortlist(scene: &[Situation], guesses: &[Spelling], fuel: &mut Fuel) -> Vec<Spelling> {
    let known = scene.iter().filter(|board| board.answers.len() == 1);
    let known: Vec<Spelling> = known.map(|board| board.answers[0]).collect();
    let mut best_of = |guesses: &[Spelling], count| {
        best_splitters(scene, guesses, 256 / scene.len(), count, fuel)
    };
    if !known.is_empty() {
        return best_of(&known, 1);
    }
    let easiest = scene.iter().map(|board| &board.answers).min_by_key(|answers| answers.len());
    let mut shortlist = best_of(easiest.map_or(&[], Vec::as_slice), SHORTLISTED);
    let mut others = best_of(guesses, SHORTLISTED);
    others.retain(|guess| !shortlist.contains(guess));
    shortlist.extend(others);
    shortlist
}

/// The cost of [`samples`] games that begin with `guess`.
pub fn cost(scene: &[Situation], guess: &Spelling, fuel: &mut Fuel) -> Cost {
    let mut rng = Rng::new(0);
    let deck = |board: &Situation| Deck { words: board.answers.clone(), next: 0 };
    let mut decks: Vec<Deck> = scene.iter().map(deck).collect();
    let tries = scene[0].tries;
    let game = |_| {
        let hidden: Vec<Spelling> = decks.iter_mut().map(|deck| deck.draw(&mut rng)).collect();
        let guesses = play(scene, &hidden, *guess);
        Cost::new(guesses.min(tries + 1), usize::from(guesses > tries))
    };
    let words: usize = scene.iter().map(|board| board.answers.len()).sum();
    fuel.burn(samples(scene) * (100 * words + 5000));
    (0..samples(scene)).map(game).sum()
}

/// Deals each word once before any comes again, which evens out the samples.
struct Deck {
    words: Vec<Spelling>,
    next: usize,
}

impl Deck {
    fn draw(&mut self, rng: &mut Rng) -> Spelling {
        if self.next == 0 {
            rng.shuffle(&mut self.words);
        }
        let word = self.words[self.next];
        self.next = (self.next + 1) % self.words.len();
        word
    }
}

/// The guesses that one game takes, with no limit on tries.
fn play(scene: &[Situation], hidden: &[Spelling], mut guess: Spelling) -> usize {
    let mut open: Vec<(Vec<Spelling>, &Spelling)> =
        scene.iter().map(|board| board.answers.clone()).zip(hidden).collect();
    let mut guesses = 0;
    loop {
        guesses += 1;
        open.retain(|(_, hidden)| **hidden != guess);
        for (answers, hidden) in &mut open {
            let marks = guess.marks(hidden);
            answers.retain(|answer| guess.marks(answer) == marks);
        }
        match open.iter().map(|(answers, _)| answers).min_by_key(|answers| answers.len()) {
            Some(easiest) => guess = plain_guess(easiest),
            None => return guesses,
        }
    }
}

/// One of a board's own words, which hard mode always allows, that splits the others well.
fn plain_guess(answers: &[Spelling]) -> Spelling {
    let sample = spread(answers, 8 * CHOICES);
    let classes = |guess: &Spelling| {
        let mut marks: Vec<_> = sample.iter().map(|answer| guess.marks(answer)).collect();
        marks.sort_unstable();
        marks.dedup();
        marks.len()
    };
    match answers {
        [first] | [first, _] => *first,
        _ => spread(answers, CHOICES).into_iter().max_by_key(classes).unwrap_or(answers[0]),
    }
}
