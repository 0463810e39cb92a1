use parlour_words::Letter;

use crate::{Clue, Mark, Marks};

/// One guess on one board: the keys that were typed and their marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    keys: Vec<Letter>,
    marks: Marks,
}

impl Row {
    pub(crate) fn against(keys: Vec<Letter>, answer: &[Letter]) -> Self {
        Self { marks: Marks::of(&keys, answer), keys }
    }

    /// Takes a person's marks, one for each key. A person may call either of two Es present,
    /// and means the same by both, so such a mark moves to the first copy.
    pub(crate) fn marked(keys: Vec<Letter>, mut marks: Marks) -> Self {
        for at in 0..keys.len() {
            let is_copy = |i: usize, mark| keys[i] == keys[at] && marks.as_slice()[i] == mark;
            if is_copy(at, Mark::Present)
                && let Some(earlier) = (0..at).find(|&i| is_copy(i, Mark::Absent))
            {
                marks.swap(earlier, at);
            }
        }
        Self { keys, marks }
    }

    pub fn keys(&self) -> &[Letter] {
        &self.keys
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Letter, Mark)> {
        self.keys.iter().copied().zip(self.marks.as_slice().iter().copied())
    }

    /// Whether a word with these keys would have been marked this way.
    pub fn fits(&self, word: &[Letter]) -> bool {
        word.len() == self.keys.len() && Marks::of(&self.keys, word) == self.marks
    }

    /// All that the row says: a word fits the row exactly when it keeps every clue.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (place, (letter, mark)) in self.tiles().enumerate() {
            let copies = || self.tiles().filter(move |&(key, _)| key == letter);
            let count = copies().filter(|&(_, mark)| mark != Mark::Absent).count();
            if mark == Mark::Correct {
                clues.push(Clue::At { letter, place });
            } else if count > 0 {
                clues.push(Clue::NotAt { letter, place });
            }
            if self.keys[..place].contains(&letter) {
                continue;
            }
            if copies().any(|(_, mark)| mark == Mark::Present) {
                clues.push(Clue::AtLeast { letter, count });
            }
            if count < copies().count() {
                clues.push(Clue::AtMost { letter, count });
            }
        }
        clues
    }
}
