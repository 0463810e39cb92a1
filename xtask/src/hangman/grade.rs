use std::fmt::Write;
use std::fs;

use anyhow::{Context, bail};
use parlour_game::coach::{Coach, Files};
use parlour_hangman::categories::Category;
use parlour_hangman::coach::{Answer, Ask, HangmanCoach, Question, Words};
use parlour_words::ListRef;
use parlour_words::built_in::{COMMON, COMMON_PATH};

use super::CATEGORIES;

pub fn run(categories: &[Category]) -> anyhow::Result<()> {
    let files = Files::from([(COMMON_PATH.to_owned(), COMMON.into())]);
    let mut text = String::new();
    for category in categories {
        let words = Words::Given(category.entries(None).map(|entry| entry.word.clone()).collect());
        let question = Question { list: ListRef::BuiltIn, words, ask: Ask::Grades };
        let graded = match HangmanCoach::default().answer(question, &files, usize::MAX) {
            Ok(Answer::Grades(graded)) => graded,
            other => bail!("cannot grade {}: {other:?}", category.name),
        };
        writeln!(text, "# {}", category.name)?;
        for (entry, grade) in category.entries(None).zip(graded.grades) {
            let clue = entry.clue.as_deref().unwrap_or("");
            writeln!(text, "{}\t{clue}\t{}", entry.word, grade.name())?;
        }
    }
    fs::write(CATEGORIES, text).with_context(|| format!("cannot write {CATEGORIES}"))
}
