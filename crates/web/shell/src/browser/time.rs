use js_sys::{Date, Promise};
use leptos::prelude::*;
use parlour_game::{Day, Start};
use wasm_bindgen_futures::JsFuture;

use super::events::listen;
use crate::task::Task;

const DATE_CHECK_MS: u32 = 20_000;

/// Unix milliseconds.
pub fn now_ms() -> i64 {
    Date::now() as i64
}

/// Milliseconds on a timer that setting the clock does not move.
pub fn timer_ms() -> u64 {
    window().performance().map_or(0, |timer| timer.now() as u64)
}

/// This instant, on the player's own clock.
pub fn now() -> Start {
    let date = Date::new_0();
    Start::new(date.get_time() as i64, -date.get_timezone_offset() as i16)
}

pub fn today() -> Day {
    now().day
}

/// Today, even on a page that is left open overnight.
pub fn follow_the_date() -> Memo<Day> {
    let check = Trigger::new();
    listen(&document(), "visibilitychange", move |_| check.notify());
    Task::new().run(async move {
        loop {
            sleep(DATE_CHECK_MS).await;
            check.notify();
        }
    });
    Memo::new(move |_| {
        check.track();
        today()
    })
}

pub async fn sleep(ms: u32) {
    let timer = Promise::new(&mut |resolve, _| {
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms as i32)
            .expect("it was given a function");
    });
    JsFuture::from(timer).await.expect("nothing rejects a timer");
}

/// Until the browser is about to paint, which a hidden page never is.
pub async fn next_frame() {
    let frame = Promise::new(&mut |resolve, _| {
        window().request_animation_frame(&resolve).expect("it was given a function");
    });
    JsFuture::from(frame).await.expect("nothing rejects a frame");
}
