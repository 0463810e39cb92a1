//! The deal's number and grade.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_klondike::Klondike;
use parlour_klondike::coach::{Answer, KlondikeCoach, Question};
use parlour_web_shell::Task;
use parlour_web_shell::coach::ask;
use parlour_web_shell::old_table::Session;

use super::TIME_LIMIT_MS;
use crate::options::WINNABLE_ONLY;

pub fn view(session: Session<Klondike>) -> AnyView {
    let (deal, grade) = (session.deal(), RwSignal::new(None));
    let number = deal.number.map(|number| format!("Deal {number}"));
    // Only a winnable deal has a grade, so it would spoil one that was promised nothing.
    let is_promised = match session.with_untracked(|play| play.record().origin) {
        Origin::Daily(_) => true,
        Origin::Fresh => WINNABLE_ONLY.get_untracked(),
        Origin::Link | Origin::Chosen | Origin::Retry(_) | Origin::Imported => false,
    };
    if is_promised {
        Task::new().run(async move {
            let answer = ask::<KlondikeCoach>(&Question::Grade(deal), TIME_LIMIT_MS).answer().await;
            if let Ok(Answer::Grade { rating: Some(rating), .. }) = answer {
                grade.set(Some(format!(" · {}", rating.grade.name())));
            }
        });
    }
    view! { <p class="deal-name">{number} {grade}</p> }.into_any()
}
