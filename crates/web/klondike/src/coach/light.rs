//! The light that says whether the game can still be won.

use leptos::prelude::*;
use parlour_klondike::Verdict;
use parlour_klondike::coach::AskVerdict;
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::table::{Advice, THINKING_DELAY_MS};
use parlour_web_shell::widgets::Icon;

use super::rescue::Rescue;
use super::voice::{Voice, ask};
use crate::text;
use crate::wording::advice::NoAnswer;

/// `None` while the coach thinks.
type Reading = Option<Result<Verdict, NoAnswer>>;

pub fn view(voice: Voice, rescue: Rescue) -> AnyView {
    let reading = follow(voice, rescue);
    let look = Memo::new(move |_| match *reading.read() {
        None => ("thinking", None, text::light_thinking()),
        Some(Ok(Verdict::Winnable)) => ("winnable", Some("circle-check"), text::light_winnable()),
        Some(Ok(Verdict::Unwinnable)) => ("lost", Some("circle-x"), text::light_lost()),
        Some(_) => ("unknown", Some("circle-help"), text::light_unknown()),
    });
    let sign = move || match look.read().1 {
        Some(icon) => view! { <Icon name=icon /> }.into_any(),
        None => view! { <span class="spinner"></span> }.into_any(),
    };
    let explain = move |_| {
        let Some(reading) = reading.get_untracked() else { return };
        voice.say(match reading {
            Ok(Verdict::Winnable) => voice.disclosing(text::still_winnable()),
            Ok(Verdict::Unwinnable) => rescue.lost(),
            Ok(Verdict::Unknown) => Advice::new(text::out_of_time()),
            Err(cause) => Advice::new(cause.to_string()),
        });
    };
    view! {
        <button
            class=move || format!("coach-light {}", look.read().0)
            aria-label=move || text::light_label(&look.read().2)
            on:click=explain
        >
            {sign} {move || look.get().2}
        </button>
    }
    .into_any()
}

/// The verdict on each position in turn. A move withdraws the question about the one before.
fn follow(voice: Voice, rescue: Rescue) -> RwSignal<Reading> {
    let (reading, inquiry, delay) = (RwSignal::new(None), Task::new(), Task::new());
    let (session, was_lost) = (voice.seat.session, StoredValue::new(false));
    Effect::new(move || {
        let game = session.painted().with(|_| voice.game());
        delay.run(async move {
            sleep(THINKING_DELAY_MS).await;
            reading.set(None);
        });
        inquiry.run(async move {
            let found = ask(voice.services, AskVerdict(game.clone())).await;
            // A move that is not painted yet has not withdrawn the question.
            if voice.game() != game {
                return;
            }
            delay.cancel();
            if let Ok(verdict @ (Verdict::Winnable | Verdict::Unwinnable)) = found {
                // Before the first move it tells no more than "Winnable deals only" does, so a
                // player can still turn it off and win unaided.
                if !game.moves.is_empty() {
                    session.mark_helped();
                }
                let is_lost = verdict == Verdict::Unwinnable;
                match (was_lost.get_value(), is_lost) {
                    (false, true) => voice.say(rescue.lost()),
                    (true, false) => voice.services.notices.announce(text::winnable_again()),
                    _ => {}
                }
                was_lost.set_value(is_lost);
            }
            reading.set(Some(found));
        });
    });
    reading
}
