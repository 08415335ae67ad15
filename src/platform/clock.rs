use wasm_bindgen::JsValue;
use web_sys::js_sys::{Date, Object, Reflect};

use crate::store::Instant;

/// A reading of a clock that never jumps, whatever is done to the system's.
pub fn now() -> Instant {
    gloo::utils::window()
        .performance()
        .map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970.
pub fn date() -> u64 {
    Date::now() as u64
}

/// How many milliseconds the visitor's wall clock is ahead of UTC.
pub fn zone() -> i64 {
    -60_000 * Date::new_0().get_timezone_offset() as i64
}

/// The day and the time of day, as the visitor's language writes them.
pub fn format_date(date: u64, language_tag: &str) -> String {
    format(
        date,
        language_tag,
        &[("dateStyle", "medium"), ("timeStyle", "short")],
    )
}

pub fn format_day(date: u64, language_tag: &str) -> String {
    format(date, language_tag, &[("dateStyle", "medium")])
}

/// The month that `date` is in by UTC, with its year.
pub fn format_month(date: u64, language_tag: &str) -> String {
    format(
        date,
        language_tag,
        &[("month", "long"), ("year", "numeric"), ("timeZone", "UTC")],
    )
}

fn format(date: u64, language_tag: &str, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(part, style) in parts {
        _ = Reflect::set(&options, &part.into(), &style.into());
    }
    Date::new(&JsValue::from(date as f64))
        .to_locale_string(language_tag, &options)
        .into()
}
