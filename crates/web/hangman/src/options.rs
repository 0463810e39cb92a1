//! The choices that a new game is made from, and the deal that they describe.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_hangman::categories::Grade;
use parlour_hangman::{Deal, Hangman, Shape, next_unplayed};
use parlour_web_shell::browser::rng;
use parlour_web_shell::old_table::Dealt;
use parlour_web_shell::settings::Setting;
use parlour_web_words::lists::{ListChoice, WordList};
use parlour_words::{Entry, ListRef, MAX_WORD_CHARS, Word, built_in};
use serde::{Deserialize, Serialize};

use crate::coach::{self, narrow};
use crate::vocabulary;

pub const LIST: ListChoice = ListChoice::new("hangman.list");
/// Empty for any. A name that the list lacks means any too.
pub const CATEGORY: Setting<String> = Setting::new("hangman.category", String::new);
pub const GRADE: Setting<Option<Grade>> = Setting::new("hangman.grade", || None);
/// Of the adversary's built-in words.
pub const LENGTH: Setting<usize> = Setting::new("hangman.length", || 6);
/// Only a mode that can deal with nothing typed, since a visit may begin with it.
const LASTING_MODE: Setting<Mode> = Setting::new("hangman.mode", || Mode::Classic);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    TwoPlayers,
    Adversary,
    InMind,
}

/// The part of the form that is not stored.
#[derive(Clone, Copy)]
pub struct Options {
    pub mode: RwSignal<Mode>,
    pub word: RwSignal<String>,
    pub clue: RwSignal<String>,
    /// How many letters each word in mind has.
    pub lengths: RwSignal<String>,
}

impl Options {
    pub fn new() -> Self {
        Self {
            mode: RwSignal::new(LASTING_MODE.get_untracked()),
            word: RwSignal::default(),
            clue: RwSignal::default(),
            lengths: RwSignal::new("6".to_owned()),
        }
    }

    pub async fn deal(self) -> Result<Dealt<Hangman>, String> {
        let mode = self.mode.get_untracked();
        let (deal, origin) = match mode {
            Mode::Classic => (classic(LIST.load().await.as_deref()).await?, Origin::Fresh),
            Mode::Adversary => (adversary(LIST.load().await.as_deref()).await?, Origin::Fresh),
            Mode::TwoPlayers => (untrack(|| self.chosen())?, Origin::Chosen),
            Mode::InMind => {
                let shape = read_shape(&self.lengths.read_untracked())?;
                let list = LIST.load().await.map(|custom| custom.list_ref());
                (Deal::in_mind(shape, list.unwrap_or_default()), Origin::Chosen)
            }
        };
        if origin == Origin::Fresh && LASTING_MODE.get_untracked() != mode {
            LASTING_MODE.set(mode);
        }
        self.word.set(String::new());
        self.clue.set(String::new());
        Ok(Dealt { deal, origin })
    }

    /// A classic game with the list that a route names.
    pub async fn deal_for(self, path: &[String]) -> Result<Dealt<Hangman>, String> {
        let list = LIST.follow(path).await?;
        self.mode.set(Mode::Classic);
        LASTING_MODE.set(Mode::Classic);
        CATEGORY.set(String::new());
        GRADE.set(None);
        Ok(Dealt { deal: classic(Some(&list)).await?, origin: Origin::Fresh })
    }

    /// The deal of the word that was typed. Tracked.
    pub fn chosen(self) -> Result<Deal, String> {
        let typed = self.word.get();
        if typed.trim().is_empty() {
            return Err("Type a word for the other player.".into());
        }
        let word = Word::typed(&typed).map_err(|why| format!("That word will not do: {why}."))?;
        let entry = Entry::new(word, &self.clue.read(), "");
        entry.map(Deal::chosen).map_err(|why| format!("That clue will not do: {why}."))
    }
}

/// "5" is one word, and "3 5" a phrase of two.
fn read_shape(lengths: &str) -> Result<Shape, String> {
    let blanks = |number: &str| {
        let length = number.parse().ok().filter(|length| (1..=MAX_WORD_CHARS).contains(length))?;
        Some("_".repeat(length))
    };
    let words: Option<Vec<String>> =
        lengths.replace(',', " ").split_whitespace().map(blanks).collect();
    let shape = words.and_then(|words| words.join(" ").parse().ok());
    shape.ok_or_else(|| {
        format!("Give the number of letters, such as 6. The most is {MAX_WORD_CHARS}.")
    })
}

async fn classic(custom: Option<&WordList>) -> Result<Deal, String> {
    let grade = GRADE.get_untracked();
    let Some(custom) = custom else {
        let categories = vocabulary::categories().await?;
        let graded = categories.iter().flat_map(|category| category.entries(grade));
        return unplayed(in_category(graded.collect()), ListRef::BuiltIn).await;
    };
    let entries = in_category(custom.entries.iter().collect());
    let graded = match grade {
        Some(grade) => coach::graded(&entries, custom.list_ref(), grade).await,
        None => Vec::new(),
    };
    unplayed(if graded.is_empty() { entries } else { graded }, custom.list_ref()).await
}

fn in_category(mut entries: Vec<&Entry>) -> Vec<&Entry> {
    let wanted = Some(CATEGORY.get_untracked());
    narrow(&mut entries, |entry| entry.category == wanted);
    entries
}

async fn unplayed(entries: Vec<&Entry>, list: ListRef) -> Result<Deal, String> {
    let played = vocabulary::dealt_so_far().await;
    let entry = next_unplayed(entries, &played, &mut rng()).ok_or("There are no such words.")?;
    Ok(Deal::from_entry(entry.clone(), list))
}

async fn adversary(custom: Option<&WordList>) -> Result<Deal, String> {
    let (first, list) = match custom {
        Some(custom) => (rng().pick(&custom.entries).map(|it| it.word.clone()), custom.list_ref()),
        None => {
            let length =
                LENGTH.get_untracked().clamp(*built_in::LENGTHS.start(), *built_in::LENGTHS.end());
            (rng().pick(&vocabulary::common_words(length).await?).cloned(), ListRef::BuiltIn)
        }
    };
    Ok(Deal::adversary(first.ok_or("There are no such words.")?, list))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_become_blanks() {
        assert_eq!(read_shape(" 3, 5 ").map(String::from).as_deref(), Ok("___ _____"));
        for wrong in ["", "0", "six", "-2", "81", "50 50", "99999999999999999999"] {
            assert!(read_shape(wrong).is_err(), "{wrong}");
        }
    }
}
