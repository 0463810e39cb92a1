use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use parlour_words::Letter;

use super::answer::{Hint, UsefulLetter};
use super::memory::Memory;
use super::study::Study;

pub fn hint(study: &Study, memory: &Memory) -> Hint {
    let scene = study.now();
    let best = memory.best(&scene.situations);
    Hint {
        assumed: study.assumed.clone(),
        remaining: (0..study.boards.len()).map(|board| scene.answers_of(board).len()).collect(),
        letter: useful_letter(study, memory),
        guess: memory.word(&best.guess),
        may_be_right: scene.situations.iter().any(|board| board.answers.contains(&best.guess)),
        expected: best.expected(),
        win_chance: best.win_chance(),
    }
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
