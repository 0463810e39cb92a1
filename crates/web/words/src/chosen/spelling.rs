//! Finds a typing slip in a word that a player chose.

use parlour_web_shell::services::DataFiles;
use parlour_words::{ListRef, Word, built_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// In the dictionary, or in a script that has none here.
    Plausible,
    /// A slip, or else a name or a word of another language.
    Unknown,
    /// The dictionary could not be loaded.
    Unchecked,
}

pub async fn check(files: DataFiles, word: &Word) -> Spelling {
    for part in english_parts(word) {
        match files.data(&dictionary_path(&part)).await {
            Ok(dictionary) if dictionary.lines().any(|line| line == part) => {}
            Ok(_) => return Spelling::Unknown,
            Err(_) => return Spelling::Unchecked,
        }
    }
    Spelling::Plausible
}

/// The words of a phrase that the dictionary could have. It has no contractions or single letters.
fn english_parts(word: &Word) -> Vec<String> {
    let list = ListRef::for_word(word);
    let parts = word.as_str().split(|c: char| !c.is_alphabetic() && c != '\'');
    let parts = parts.filter(|part| list.is_built_in() && !part.contains('\''));
    let keys = |part: Word| list.keys(&part).into_iter().map(char::from).collect::<String>();
    parts.flat_map(Word::new).map(keys).filter(|part| part.len() > 1).collect()
}

fn dictionary_path(word: &str) -> String {
    match built_in::LENGTHS.contains(&word.len()) {
        true => built_in::guesses_path(word.len()),
        false => built_in::COMMON_PATH.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_english_word_of_a_phrase_is_looked_up() {
        let parts = |text: &str| english_parts(&text.parse().unwrap());
        assert_eq!(parts("PLNAT"), ["plnat"]);
        assert_eq!(parts("It's a well-known café!"), ["well", "known", "cafe"]);
        assert_eq!(parts("кошка"), [""; 0]);
    }
}
