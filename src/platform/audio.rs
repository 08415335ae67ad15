//! Short synthesised tunes: no sound file is ever loaded.

use std::cell::{Cell, OnceCell};

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::store::Tune;

const VOLUME: f32 = 0.06;
/// Opening the audio device is slow, so the first tune waits until its move has been painted.
const FIRST_WAIT_MS: u32 = 60;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// Kept rather than forgotten, which would leak a closure with every move.
    static NEXT_TUNE: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Plays in a later task, so that it does not delay a move.
pub fn play(tune: &'static Tune) {
    let play = move || {
        CONTEXT.with(|context| {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                // A game without sound is still a game.
                _ = schedule(context, tune);
            }
        });
    };
    let is_open = CONTEXT.with(|context| context.get().is_some());
    let wait = if is_open { 0 } else { FIRST_WAIT_MS };
    NEXT_TUNE.set(Some(Timeout::new(wait, play)));
}

fn schedule(context: &AudioContext, tune: &Tune) -> Result<(), JsValue> {
    _ = context.resume()?;
    let mut start = context.current_time();
    for &hertz in tune.hertz {
        let end = start + 2.0 * tune.seconds_per_note;
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.frequency().set_value(hertz);
        envelope.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += tune.seconds_per_note;
    }
    Ok(())
}
