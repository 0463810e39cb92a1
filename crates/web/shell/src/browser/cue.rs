//! Quiet sounds and vibration. The sounds are a few sine notes, so there is nothing to download.

use std::cell::LazyCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioScheduledSourceNode};

use super::supports;
use crate::look::{SOUND, VIBRATION};

const VOLUME: f32 = 0.06;
const NOTE_GAP_SECONDS: f64 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Refusal,
    Win,
    Loss,
}

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Plays the cue in the ways that the player has switched on.
pub fn cue(cue: Cue) {
    let (hertz, fade_seconds, buzz_ms): (&[f32], f64, u32) = match cue {
        Cue::Move => (&[440.0], 0.06, 8),
        Cue::Refusal => (&[165.0], 0.16, 40),
        Cue::Win => (&[523.3, 659.3, 784.0, 1046.5], 0.5, 80),
        Cue::Loss => (&[329.6, 261.6, 196.0], 0.45, 120),
    };
    if SOUND.get_untracked() {
        AUDIO.with(|audio| audio.as_ref().map(|audio| play(audio, hertz, fade_seconds)));
    }
    let navigator = window().navigator();
    if VIBRATION.get_untracked() && supports(&navigator, "vibrate") {
        navigator.vibrate_with_duration(buzz_ms);
    }
}

fn play(audio: &AudioContext, notes: &[f32], fade_seconds: f64) -> Result<(), JsValue> {
    _ = audio.resume()?;
    let mut start = audio.current_time();
    for &hertz in notes {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(hertz);
        volume.gain().set_value_at_time(VOLUME, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.0001, start + fade_seconds)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        AudioScheduledSourceNode::start_with_when(&tone, start)?;
        AudioScheduledSourceNode::stop_with_when(&tone, start + fade_seconds)?;
        start += NOTE_GAP_SECONDS;
    }
    Ok(())
}
