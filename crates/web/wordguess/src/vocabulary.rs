//! The words that a deal draws on.

use parlour_web_shell::browser::data_file;
use parlour_web_words::lists::{self, WordList};
use parlour_wordguess::coach::Source;
use parlour_wordguess::{Deal, LENGTHS};
use parlour_words::{Alphabet, Dictionary, ListRef, Word, built_in};

/// A list is English if the dictionary knows this share of its words. Names and jargon are not.
const ENGLISH_PERCENT: usize = 80;

#[derive(Clone)]
pub struct Vocabulary {
    /// What may be hidden.
    pub answers: Dictionary,
    /// What may be guessed, or `None` where no dictionary fits and any letters will do.
    pub guesses: Option<Dictionary>,
}

impl Vocabulary {
    pub async fn of(deal: &Deal) -> Result<Self, String> {
        let length = deal.length();
        let english = || fetch(built_in::guesses_path(length));
        if deal.list.is_built_in() {
            return Ok(Self {
                answers: built_in_answers(length).await?,
                guesses: Some(english().await?),
            });
        }
        let list = lists::of_deal(&deal.list).await;
        let answers = list.map(|list| listed_answers(&list, length)).unwrap_or_default();
        let mut guesses = None;
        if *deal.list.alphabet() == Alphabet::ENGLISH && !answers.is_empty() {
            let english = english().await?;
            let known = answers.words().filter(|word| english.contains(word)).count();
            let fits = known * 100 >= answers.len() * ENGLISH_PERCENT;
            guesses = fits.then(|| dictionary(english.words().chain(answers.words())));
        }
        Ok(Self { answers, guesses })
    }
}

pub async fn built_in_answers(length: usize) -> Result<Dictionary, String> {
    fetch(built_in::answers_path(length)).await
}

pub fn listed_answers(list: &WordList, length: usize) -> Dictionary {
    dictionary(playable(list).filter(|word| word.letter_count() == length).map(Word::as_str))
}

/// The list's words that fit a board.
pub fn playable(list: &WordList) -> impl Iterator<Item = &Word> {
    let words = list.entries.iter().map(|entry| &entry.word);
    words.filter(|word| word.is_plain() && LENGTHS.contains(&word.letter_count()))
}

pub async fn coach_source(deal: &Deal) -> Result<Source, String> {
    if !matches!(deal.list, ListRef::Custom(_)) {
        return Ok(Source::BuiltIn);
    }
    let Vocabulary { answers, guesses } = Vocabulary::of(deal).await?;
    if answers.is_empty() {
        return Err("The coach needs this game’s word list, which is not on this device.".into());
    }
    let words = answers.words().filter_map(|word| Word::new(word).ok()).collect();
    Ok(Source::Custom { words, dictionary: guesses.is_some() })
}

fn dictionary<'a>(words: impl Iterator<Item = &'a str>) -> Dictionary {
    Dictionary::new(&words.collect::<Vec<_>>().join("\n"))
}

async fn fetch(path: String) -> Result<Dictionary, String> {
    Ok(Dictionary::new(&data_file(&path).await?))
}
