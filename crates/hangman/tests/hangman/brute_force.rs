//! The slow, obvious solver: every letter at every turn, on strings.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct BruteForce(BTreeMap<(Vec<String>, u32), usize>);

impl BruteForce {
    pub fn wins(&mut self, words: &[String], lives: u32) -> usize {
        let shapes = classes(words, |c| if c.is_alphabetic() { '_' } else { c });
        shapes.iter().map(|words| self.wins_of_one_shape(words, lives)).sum()
    }

    pub fn wins_after(&mut self, words: &[String], lives: u32, letter: char) -> usize {
        let classes = classes(words, |c| if c == letter { c } else { '_' });
        let lives_left = |class: &[String]| lives - u32::from(!class[0].contains(letter));
        classes.iter().map(|class| self.wins_of_one_shape(class, lives_left(class))).sum()
    }

    fn wins_of_one_shape(&mut self, words: &[String], lives: u32) -> usize {
        if lives == 0 || words.len() == 1 {
            return usize::from(lives > 0);
        }
        if let Some(&wins) = self.0.get(&(words.to_vec(), lives)) {
            return wins;
        }
        let mut letters: BTreeSet<char> = words.concat().chars().collect();
        letters.retain(|&letter| classes(words, |c| if c == letter { c } else { '_' }).len() > 1);
        let wins =
            letters.iter().map(|&letter| self.wins_after(words, lives, letter)).max().unwrap();
        self.0.insert((words.to_vec(), lives), wins);
        wins
    }
}

fn classes(words: &[String], shown: impl Fn(char) -> char) -> Vec<Vec<String>> {
    let mut classes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for word in words {
        classes.entry(word.chars().map(&shown).collect()).or_default().push(word.clone());
    }
    classes.into_values().collect()
}
