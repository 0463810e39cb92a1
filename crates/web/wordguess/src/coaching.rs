//! What hints, reviews and the computer's own guesses share.

use parlour_web_shell::coach::ask;
use parlour_wordguess::Position;
use parlour_wordguess::coach::{Answer, Figure, Question, Source, WordGuessCoach};

use crate::vocabulary::coach_source;

/// Asks the coach about a position, and gives `hear` each better answer.
pub async fn consult(
    question: fn(&Position, Source) -> Question,
    position: &Position,
    time_limit_ms: u32,
    mut hear: impl FnMut(Answer),
) -> Result<(), String> {
    let source = coach_source(position.deal()).await?;
    let mut inquiry = ask::<WordGuessCoach>(&question(position, source), time_limit_ms);
    while let Some(answer) = inquiry.next().await {
        hear(answer?);
    }
    Ok(())
}

/// "3.42", or "≈3.42" for an estimate.
pub fn figure(figure: Figure) -> String {
    format!("{}{:.2}", approximately(figure), figure.value)
}

pub fn percent(chance: Figure) -> String {
    format!("{}{}%", approximately(chance), (chance.value * 1000.0).floor() / 10.0)
}

fn approximately(figure: Figure) -> &'static str {
    if figure.exact { "" } else { "≈" }
}
