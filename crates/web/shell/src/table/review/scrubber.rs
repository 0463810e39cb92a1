use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::sleep;
use crate::widgets::{Icon, focused};
use crate::{Task, text};

const PLAYBACK_STEP_MS: u32 = 550;

/// `at` is how many of the `length` moves the board shows, and `show` changes that.
pub fn view(
    at: Memo<usize>,
    show: Callback<usize>,
    length: usize,
    caption: Signal<String>,
) -> AnyView {
    let (is_playing, player) = (RwSignal::new(false), Task::new());
    let go = move |moves: usize| {
        player.cancel();
        is_playing.set(false);
        show.run(moves.min(length));
    };
    let now_at = move || at.get_untracked();
    let play_or_pause = move |_| {
        if is_playing.get_untracked() {
            return go(now_at());
        }
        go(if now_at() == length { 0 } else { now_at() });
        is_playing.set(true);
        player.run(async move {
            while now_at() < length {
                sleep(PLAYBACK_STEP_MS).await;
                show.run((now_at() + 1).min(length));
            }
            is_playing.set(false);
        });
    };
    let play_label =
        move || if is_playing.get() { text::review_pause() } else { text::review_play() };
    let slider = focused::<Input>();
    view! {
        <div class="scrubber" dir="ltr">
            <button class="icon-button" aria-label=play_label on:click=play_or_pause>
                {move || view! { <Icon name=if is_playing.get() { "pause" } else { "play" } /> }}
            </button>
            <button class="icon-button" aria-label=text::review_previous() on:click=move |_| go(now_at().saturating_sub(1))>
                <Icon name="chevron-left" />
            </button>
            <input
                type="range"
                aria-label=text::review_slider()
                aria-valuetext=caption
                max=length
                node_ref=slider
                prop:value=move || at.get().to_string()
                on:input=move |event| go(event_target_value(&event).parse().unwrap_or(0))
            />
            <button class="icon-button" aria-label=text::review_next() on:click=move |_| go(now_at() + 1)>
                <Icon name="chevron-right" />
            </button>
        </div>
    }
    .into_any()
}
