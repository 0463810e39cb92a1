//! Quiet sounds and vibration. The sounds are a few sine notes, so there is nothing to download.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioScheduledSourceNode};

use super::settings::{Setting, Settings};
use crate::browser::supports;

pub const SOUND: Setting<bool> = Setting::new("sound", || false);
pub const VIBRATION: Setting<bool> = Setting::new("vibration", || false);

const VOLUME: f32 = 0.06;
const NOTE_GAP_SECONDS: f64 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Refusal,
    Win,
    Loss,
}

#[derive(Clone, Copy)]
pub struct Cues {
    settings: Settings,
    /// Made at the first sound, since a browser allows none before the player has acted.
    audio: StoredValue<OnceCell<Result<AudioContext, JsValue>>, LocalStorage>,
}

impl Cues {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, audio: StoredValue::new_local(OnceCell::new()) }
    }

    /// Plays the cue in the ways that the player has switched on.
    pub fn play(self, cue: Cue) {
        let (hertz, fade_seconds, buzz_ms): (&[f32], f64, u32) = match cue {
            Cue::Move => (&[440.0], 0.06, 8),
            Cue::Refusal => (&[165.0], 0.16, 40),
            Cue::Win => (&[523.3, 659.3, 784.0, 1046.5], 0.5, 80),
            Cue::Loss => (&[329.6, 261.6, 196.0], 0.45, 120),
        };
        if self.settings.peek(SOUND)
            && let Ok(audio) = self.audio.read_value().get_or_init(AudioContext::new)
        {
            // A cue only repeats what the screen shows, so one that fails is not missed.
            _ = sound(audio, hertz, fade_seconds);
        }
        let navigator = window().navigator();
        if self.settings.peek(VIBRATION) && supports(&navigator, "vibrate") {
            navigator.vibrate_with_duration(buzz_ms);
        }
    }
}

fn sound(audio: &AudioContext, notes: &[f32], fade_seconds: f64) -> Result<(), JsValue> {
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
