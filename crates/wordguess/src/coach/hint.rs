use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use parlour_words::{Letter, Word};
use serde::{Deserialize, Serialize};

use super::basis::Basis;
use super::figure::Figure;
use super::memory::Memory;
use super::study::Study;
use crate::solver::Spelling;

/// Three hints in one, to be given away in this order: `remaining`, `letter`, `guess`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub basis: Basis,
    /// How many words fit each board; 0 for a solved one.
    pub remaining: Vec<usize>,
    /// `None` when every letter of the word has been found.
    pub letter: Option<UsefulLetter>,
    pub guess: Word,
    /// Whether `guess` is among the words that fit, or only narrows them down.
    pub fits: bool,
    pub prospect: Prospect,
}

/// The letter, not yet found, that is in the most words of the board with the fewest words left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsefulLetter {
    pub letter: Letter,
    pub board: usize,
    /// How many of that board's remaining words have it.
    pub words: usize,
}

/// How the game goes on from the suggested guess. Where a figure is exact, no word that the coach
/// knows is a better guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prospect {
    /// Every word is found in time, in this many guesses on average.
    Average(Figure),
    /// Only this share of the words is found in time.
    Chance(Figure),
    /// The adversary is sure to be cornered in this many guesses.
    Corners { guesses: usize, fewest: bool },
    /// The coach found no way to corner the adversary in time, and no proof that there is none.
    Doubtful,
    /// No guesses can win any more.
    Lost,
}

pub fn hint(study: &Study, memory: &Memory) -> Hint {
    let scene = study.now();
    let (guess, prospect) =
        if study.is_adversary { against_adversary(study, memory) } else { by_odds(study, memory) };
    Hint {
        basis: study.basis,
        remaining: (0..study.boards.len()).map(|board| scene.answers_of(board).len()).collect(),
        letter: useful_letter(study, memory),
        guess: memory.word(&guess),
        fits: scene.situations.iter().any(|board| board.answers.contains(&guess)),
        prospect,
    }
}

fn by_odds(study: &Study, memory: &Memory) -> (Spelling, Prospect) {
    let scene = study.now();
    let best = memory.best(&scene.situations);
    let (expected, chance) = (best.expected(), best.win_chance());
    let prospect = if scene.is_lost() {
        Prospect::Lost
    } else if chance.value < 1.0 {
        Prospect::Chance(chance)
    } else {
        // A rule of thumb knows nothing of the tries left.
        let tries = scene.situations[0].tries as f64;
        Prospect::Average(Figure { value: expected.value.min(tries), ..expected })
    };
    (best.guess, prospect)
}

fn against_adversary(study: &Study, memory: &Memory) -> (Spelling, Prospect) {
    let situation = &study.now().situations[0];
    let route = study.route(situation, &memory.routes);
    let prospect = if route.length <= situation.tries {
        Prospect::Corners { guesses: route.length, fewest: route.length == route.floor }
    } else if route.floor > situation.tries {
        Prospect::Lost
    } else {
        Prospect::Doubtful
    };
    (route.guess, prospect)
}

/// A letter of a remaining word is either found already or not yet tried.
fn useful_letter(study: &Study, memory: &Memory) -> Option<UsefulLetter> {
    let scene = study.now();
    let mut boards = scene.numbers.clone();
    boards.sort_by_key(|&board| scene.answers_of(board).len());
    boards.into_iter().find_map(|board| {
        let mut having: BTreeMap<Letter, usize> = BTreeMap::new();
        for answer in scene.answers_of(board) {
            let keys: BTreeSet<Letter> =
                study.list.keys(&memory.word(answer)).into_iter().collect();
            keys.into_iter().for_each(|key| *having.entry(key).or_default() += 1);
        }
        having.retain(|&key, _| study.boards[board].key(key).is_none());
        let (letter, words) = having.into_iter().min_by_key(|&(_, words)| Reverse(words))?;
        Some(UsefulLetter { letter, board, words })
    })
}
