//! The words that deals draw on.

use std::collections::BTreeMap;

use leptos::prelude::untrack;
use parlour_game::{Game, Id, Origin, Summary};
use parlour_hangman::categories::{self, Category};
use parlour_hangman::{Deal, Hangman, Shape};
use parlour_web_shell::browser::data_file;
use parlour_web_shell::store::{games, recall, remember};
use parlour_web_words::lists;
use parlour_words::{Word, built_in};

/// A cache of each record's word, so that a deal need not open every game ever played.
const DEALT_WORDS: &str = "hangman.dealt";

pub async fn categories() -> Result<Vec<Category>, String> {
    categories::parse(&data_file(categories::PATH).await?).map_err(|error| error.to_string())
}

pub async fn common_words(length: usize) -> Result<Vec<Word>, String> {
    let text = data_file(&built_in::answers_path(length)).await?;
    Ok(text.lines().filter_map(|line| line.parse().ok()).collect())
}

/// What the adversary may change its word for. If its list is gone, it keeps the word it has.
pub async fn of_adversary(deal: &Deal) -> Result<Vec<Word>, String> {
    let length = deal.word().map_or(0, Word::letter_count);
    if deal.list.is_built_in() && built_in::LENGTHS.contains(&length) {
        return common_words(length).await;
    }
    let (list, shape) = (lists::of_deal(&deal.list).await, deal.shape());
    let words = list.iter().flat_map(|list| &list.entries).map(|entry| &entry.word);
    Ok(words.filter(|word| Shape::of(word) == shape).cloned().collect())
}

/// The words that this player has been dealt on any device, oldest first.
pub async fn dealt_so_far() -> Vec<Word> {
    let is_dealt = |game: &&Summary| {
        game.game == Hangman::KIND && matches!(game.origin, Origin::Fresh | Origin::Daily(_))
    };
    let mut records: Vec<(i64, Id)> = untrack(|| {
        games::with_summaries(|all| {
            all.values().filter(is_dealt).map(|game| (game.start.at, game.id)).collect()
        })
    });
    records.sort_unstable();

    let mut words: BTreeMap<Id, Option<Word>> = recall(DEALT_WORDS).await.unwrap_or_default();
    for &(_, id) in &records {
        if !words.contains_key(&id)
            && let Some(play) = games::load::<Hangman>(id).await
        {
            words.insert(id, play.deal().word().cloned());
        }
    }
    _ = remember(DEALT_WORDS, &words).await;
    records.iter().filter_map(|(_, id)| words.remove(id)?).collect()
}
