//! Short synthesised tunes: no sound file is ever loaded.

use std::cell::{Cell, OnceCell};

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::store::Tune;

const VOLUME: f32 = 0.06;
/// A tune waits until its move has been painted: building one is slow, and the first is very slow.
const WAIT_MS: u32 = 40;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// Kept rather than forgotten, which would leak a closure with every move.
    static NEXT_TUNE: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn play(tune: &'static Tune) {
    let play = move || {
        CONTEXT.with(|context| {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                // Errors are ignored, because the game can be played without sound.
                _ = schedule(context, tune);
            }
        });
    };
    NEXT_TUNE.set(Some(Timeout::new(WAIT_MS, play)));
}

fn schedule(context: &AudioContext, tune: &Tune) -> Result<(), JsValue> {
    _ = context.resume()?;
    let mut start = context.current_time();
    for &hertz in tune.hertz {
        let end = start + 2.0 * tune.seconds_per_note;
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.frequency().set_value(hertz);
        envelope
            .gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += tune.seconds_per_note;
    }
    Ok(())
}
