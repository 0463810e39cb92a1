//! The line to `scaler.js`, a worker that lives for one picture.

use js_sys::{Array, Promise};
use parlour_web_shell::browser::asset_url;
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Worker};

use crate::error::PictureError;
use crate::format::Format;
use crate::purpose::Purpose;

/// A part of the upright picture, in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Serialize)]
struct Order {
    region: Option<Region>,
    longest: u32,
    quality: f32,
    fallback: &'static str,
}

pub struct Redrawn {
    pub blob: Blob,
    /// The width and height of the upright original.
    pub original: (u32, u32),
}

/// Ending the worker frees the decoded original at once, which can be hundreds of megabytes.
struct Scaler(Worker);

impl Drop for Scaler {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub async fn redraw(
    file: &Blob,
    format: Format,
    purpose: Purpose,
    region: Option<Region>,
) -> Result<Redrawn, PictureError> {
    let (longest, quality) = match purpose {
        Purpose::Puzzle => (1440, 0.85),
        Purpose::Hangman => (800, 0.92),
    };
    let order = Order { region, longest, quality, fallback: format.fallback_type() };
    let reply = ask(file, &order).await.map_err(|_| PictureError::NoScaler)?;
    let reply: Array = reply.dyn_into().map_err(|_| PictureError::of_decoding(format))?;
    let length = |index| reply.get(index).as_f64().unwrap_or(1.0) as u32;
    Ok(Redrawn { blob: reply.get(0).unchecked_into(), original: (length(1), length(2)) })
}

async fn ask(file: &Blob, order: &Order) -> Result<JsValue, JsValue> {
    let scaler = Scaler(Worker::new(&asset_url("scaler.js"))?);
    let replied = Promise::new(&mut |resolve, reject| {
        scaler.0.set_onmessage(Some(&resolve));
        scaler.0.set_onerror(Some(&reject));
    });
    let order = serde_json::to_string(order).expect("an order is plain data");
    scaler.0.post_message(&Array::of2(file, &order.into()))?;
    Ok(JsFuture::from(replied).await?.unchecked_into::<MessageEvent>().data())
}
