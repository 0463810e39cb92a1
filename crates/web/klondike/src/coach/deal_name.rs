//! The deal's number and grade.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_klondike::Klondike;
use parlour_klondike::coach::AskGrade;
use parlour_web_shell::table::Session;
use parlour_web_shell::{Services, Task};

use super::voice::ask;
use crate::options::WINNABLE_ONLY;
use crate::text;
use crate::wording::advice;

pub fn view(services: Services, session: Session<Klondike>) -> Option<AnyView> {
    let (deal, grade) = (session.deal(), RwSignal::new(None));
    let number = deal.number?;
    // Only a winnable deal has a grade, so it would spoil one that was promised nothing.
    let is_promised = match session.origin() {
        Origin::Daily(_) => true,
        Origin::Fresh => services.settings.peek(WINNABLE_ONLY),
        _ => false,
    };
    if is_promised {
        Task::new().run(async move {
            // Nobody asked for the grade, so without the coach it is just left out.
            grade.set(ask(services, AskGrade(deal)).await.unwrap_or_default());
        });
    }
    let name = move || match grade.get() {
        Some(grade) => text::deal_name_graded(number, advice::grade(grade)),
        None => text::deal_name(number),
    };
    Some(view! { <p class="deal-name">{name}</p> }.into_any())
}
