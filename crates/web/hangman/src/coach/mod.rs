//! What the screen asks of the coach, and how it shows the answers.

pub mod chances;
pub mod hints;
pub mod review;

use parlour_hangman::categories::Grade;
use parlour_hangman::coach::{Advice, Answer, Ask, HangmanCoach, Question, Words};
use parlour_hangman::{Deal, Secret, Shape};
use parlour_web_shell::browser::rng;
use parlour_web_shell::coach::{UntypedInquiry as Inquiry, ask};
use parlour_web_words::lists;
use parlour_words::{Entry, ListRef, Word};

/// The chances come at once. The rest goes on proving the best letter.
const ADVICE_MS: u32 = 600;
const GRADING_MS: u32 = 1500;
/// Of a longer list, the coach is sent only the words of the right shape.
const MOST_SENT: usize = 5000;
/// Of a longer list, a random part is graded.
const MOST_GRADED: usize = 900;

async fn inquire(deal: &Deal, what: Ask, ms: u32) -> Result<Inquiry<HangmanCoach>, String> {
    let question = Question { list: deal.list.clone(), words: words(deal).await?, ask: what };
    Ok(ask(&question, ms))
}

pub async fn advice(deal: &Deal, what: Ask) -> Result<Advice, String> {
    match inquire(deal, what, ADVICE_MS).await?.answer().await? {
        Answer::Advice(advice) => Ok(advice),
        _ => Err("The coach misheard the question.".into()),
    }
}

/// The words that the secret can be among, going by what the player is told.
async fn words(deal: &Deal) -> Result<Words, String> {
    let Some(custom) = deal.list.custom() else {
        return Ok(match (&deal.secret, &deal.category) {
            (Secret::Adversary(word), _) => Words::Answers(word.letter_count()),
            (_, Some(category)) => Words::Category(category.clone()),
            (_, None) => Words::English,
        });
    };
    let missing =
        || format!("The coach needs the list “{}”, which is not on this device.", custom.name);
    let list = lists::of_deal(&deal.list).await.ok_or_else(missing)?;
    let mut entries: Vec<&Entry> = list.entries.iter().collect();
    narrow(&mut entries, |entry| deal.category.is_none() || entry.category == deal.category);
    if entries.len() > MOST_SENT {
        let shape = deal.shape();
        narrow(&mut entries, |entry| Shape::of(&entry.word) == shape);
    }
    Ok(Words::Given(words_of(&entries)))
}

/// Keeps the wanted entries, unless there are none.
pub fn narrow(entries: &mut Vec<&Entry>, wanted: impl Fn(&Entry) -> bool) {
    if entries.iter().any(|entry| wanted(entry)) {
        entries.retain(|entry| wanted(entry));
    }
}

fn words_of(entries: &[&Entry]) -> Vec<Word> {
    entries.iter().map(|entry| entry.word.clone()).collect()
}

/// The entries that the engine puts in a grade. None if it cannot be reached.
pub async fn graded<'a>(entries: &[&'a Entry], list: ListRef, grade: Grade) -> Vec<&'a Entry> {
    let mut entries = entries.to_vec();
    if entries.len() > MOST_GRADED {
        rng().shuffle(&mut entries);
        entries.truncate(MOST_GRADED);
    }
    let question = Question { list, words: Words::Given(words_of(&entries)), ask: Ask::Grades };
    let Ok(Answer::Grades(found)) = ask::<HangmanCoach>(&question, GRADING_MS).answer().await
    else {
        return Vec::new();
    };
    entries.into_iter().zip(found.grades).filter(|(_, its)| *its == grade).map(|it| it.0).collect()
}

/// Never rounds a doubt away.
fn percent(chance: f32) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "under 1%".into(),
        100 if chance < 1.0 => "over 99%".into(),
        rounded => format!("{rounded}%"),
    }
}

/// What the coach takes the word to be among.
fn source(deal: &Deal) -> String {
    match (deal.list.custom(), &deal.category) {
        (_, Some(category)) => format!("“{category}”"),
        (Some(list), None) => format!("“{}”", list.name),
        (None, None) => "everyday English".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let shown = [0.0, 0.001, 0.335_1, 0.999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "under 1%", "34%", "over 99%", "100%"]);
    }
}
