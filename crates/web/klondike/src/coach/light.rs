//! The light that says whether the game can still be won.

use leptos::prelude::*;
use parlour_klondike::Verdict;
use parlour_klondike::coach::{Answer, KlondikeCoach, Question};
use parlour_web_shell::Task;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::coach::ask;
use parlour_web_shell::old_table::{Advice, BLINK_MS};
use parlour_web_shell::widgets::{Icon, announce};

use super::{Adviser, SEES_ALL, TIME_LIMIT_MS, game_so_far};

pub fn view(adviser: Adviser) -> AnyView {
    let verdict = follow(adviser);
    let look = Memo::new(move |_| match verdict.get() {
        None => ("thinking", None, "Thinking"),
        Some(Verdict::Winnable) => ("winnable", Some("circle-check"), "Still winnable"),
        Some(Verdict::Unwinnable) => ("lost", Some("circle-x"), "Lost"),
        Some(Verdict::Unknown) => ("unknown", Some("circle-help"), "Unknown"),
    });
    let sign = move || match look.get().1 {
        Some(icon) => view! { <Icon name=icon /> }.into_any(),
        None => view! { <span class="spinner"></span> }.into_any(),
    };
    let explain = move |_| match verdict.get_untracked() {
        None => {}
        Some(Verdict::Winnable) => {
            adviser.say(Advice::new(format!("This game can still be won. {SEES_ALL}")))
        }
        Some(Verdict::Unwinnable) => adviser.say_lost(),
        Some(Verdict::Unknown) => adviser.admit_doubt(),
    };
    view! {
        <button class=move || format!("coach-light {}", look.get().0) on:click=explain>
            {sign} <span class="unseen">"Coach’s light: "</span> {move || look.get().2}
        </button>
    }
    .into_any()
}

/// The verdict on each position in turn, or `None` while the coach thinks. A move withdraws the
/// question about the position before.
fn follow(adviser: Adviser) -> RwSignal<Option<Verdict>> {
    let (verdict, inquiry, blink) = (RwSignal::new(None), Task::new(), Task::new());
    let was_lost = StoredValue::new(false);
    Effect::new(move || {
        adviser.session.position().track();
        let game = adviser.session.with_untracked(game_so_far);
        blink.run(async move {
            sleep(BLINK_MS).await;
            verdict.set(None);
        });
        inquiry.run(async move {
            // Before the first move it tells no more than "winnable deals only" does, so a player
            // can still turn it off and win unaided.
            let is_help = !game.moves.is_empty();
            let found = match ask::<KlondikeCoach>(&Question::Verdict(game), TIME_LIMIT_MS)
                .answer()
                .await
            {
                Ok(Answer::Verdict(found)) => found,
                _ => Verdict::Unknown,
            };
            blink.cancel();
            verdict.set(Some(found));
            if found != Verdict::Unknown {
                if is_help {
                    adviser.log_help_once();
                }
                tell_change(adviser, was_lost, found == Verdict::Unwinnable);
            }
        });
    });
    verdict
}

fn tell_change(adviser: Adviser, was_lost: StoredValue<bool>, is_lost: bool) {
    match (was_lost.get_value(), is_lost) {
        (false, true) => adviser.say_lost(),
        (true, false) => announce("The game can be won again."),
        _ => {}
    }
    was_lost.set_value(is_lost);
}
