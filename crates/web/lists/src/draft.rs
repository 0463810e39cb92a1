//! Changes to a list, worked out before they are saved.

use parlour_protocol::limits::{LIST_WORDS, TITLE_CHARS};
use parlour_protocol::sync::{List, ListWord, next_stamp};
use parlour_words::{Entry, Language, Word};

use crate::wording;

/// Enough words to tell a list's language by.
const LANGUAGE_SAMPLE: usize = 2000;

pub fn live_words(list: &List) -> impl Iterator<Item = &ListWord> {
    list.words.iter().filter(|word| !word.deleted)
}

/// The word or its tombstone. A stored list is sorted.
fn stored<'a>(list: &'a List, word: &str) -> Option<&'a ListWord> {
    let index = list.words.binary_search_by(|stored| stored.word.as_str().cmp(word));
    index.ok().map(|index| &list.words[index])
}

pub fn find<'a>(list: &'a List, word: &str) -> Option<&'a ListWord> {
    stored(list, word).filter(|word| !word.deleted)
}

/// Reads typed text with the capitals of the list's language.
pub fn read_word(list: &List, text: &str) -> Result<Word, String> {
    let sample = live_words(list).take(LANGUAGE_SAMPLE).map(|word| word.word.as_str());
    Word::in_language(text, Language::detect(sample.chain([text]))).map_err(|why| why.to_string())
}

pub fn read_name(text: &str) -> Result<String, String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
    match name.chars().count() {
        0 => Err("Give the list a name.".into()),
        1..=TITLE_CHARS => Ok(name),
        _ => Err(format!("A name can have at most {TITLE_CHARS} characters.")),
    }
}

/// The entry as a change that outranks whatever the list holds for its word.
pub fn stamped(list: &List, entry: Entry, now_ms: i64) -> ListWord {
    let replaced = stored(list, entry.word.as_str()).map(|word| word.at);
    ListWord::new(entry, next_stamp(now_ms, replaced))
}

/// What adding these entries changes. A word that is there already keeps the clue or the category
/// that its new entry lacks.
pub fn additions(list: &List, entries: &[Entry], now_ms: i64) -> Result<Vec<ListWord>, String> {
    let (mut changes, mut total) = (Vec::new(), live_words(list).count());
    for mut entry in entries.iter().cloned() {
        if let Some(old) = find(list, entry.word.as_str()) {
            entry.clue = entry.clue.or_else(|| old.clue.clone());
            entry.category = entry.category.or_else(|| old.category.clone());
            if (&entry.clue, &entry.category) == (&old.clue, &old.category) {
                continue;
            }
        } else {
            total += 1;
        }
        changes.push(stamped(list, entry, now_ms));
    }
    match total <= LIST_WORDS {
        true => Ok(changes),
        false => Err(format!("A list can hold at most {}.", wording::words(LIST_WORDS))),
    }
}

#[cfg(test)]
mod tests {
    use parlour_game::Id;

    use super::*;

    fn entry(word: &str, clue: &str) -> Entry {
        Entry::new(word.parse().unwrap(), clue, "").unwrap()
    }

    fn list(entries: Vec<Entry>) -> List {
        List::new(Id([0; 16]), "Test", entries, 100)
    }

    #[test]
    fn importing_a_bare_word_keeps_its_clue() {
        let list = list(vec![entry("cat", "Purrs"), entry("owl", "Hoots")]);
        let entries = [entry("owl", ""), entry("cat", "Miaows"), entry("dog", "")];
        let changes = additions(&list, &entries, 200).unwrap();
        let changed: Vec<Entry> = changes.iter().map(|word| word.entry().unwrap()).collect();
        assert_eq!(changed, entries[1..]);
    }

    #[test]
    fn a_removed_word_comes_back_even_if_the_clock_is_behind() {
        let mut list = list(vec![entry("owl", "Hoots")]);
        list.words[0] = list.words[0].tombstone(500);
        let words = additions(&list, &[entry("owl", "")], 0).unwrap();
        list.merge(List { words, ..list.clone() });
        assert_eq!(list.entries(), [entry("owl", "")]);
    }

    #[test]
    fn a_capital_i_follows_the_language_of_the_list() {
        let read = |word| read_word(&list(vec![entry(word, "")]), "ILIK").unwrap();
        assert_eq!([read("ışık").as_str(), read("light").as_str()], ["ılık", "ilik"]);
    }
}
