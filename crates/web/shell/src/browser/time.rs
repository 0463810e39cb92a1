use js_sys::{Date, Promise};
use leptos::prelude::window;
use parlour_game::{Day, Start};
use wasm_bindgen_futures::JsFuture;

/// Unix milliseconds.
pub fn now_ms() -> i64 {
    Date::now() as i64
}

/// This instant, on the player's own clock.
pub fn now() -> Start {
    let date = Date::new_0();
    Start::new(date.get_time() as i64, -date.get_timezone_offset() as i16)
}

pub fn today() -> Day {
    now().day
}

pub async fn sleep(ms: u32) {
    let timer = Promise::new(&mut |resolve, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms as i32);
    });
    _ = JsFuture::from(timer).await;
}

/// Until the browser is about to paint, which a hidden page never is.
pub async fn next_frame() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    _ = JsFuture::from(frame).await;
}
