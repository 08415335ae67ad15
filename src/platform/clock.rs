use wasm_bindgen::JsValue;
use web_sys::js_sys::Date;

/// Milliseconds on a clock that never jumps, whatever is done to the system's.
pub fn now() -> u64 {
    gloo::utils::window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970.
pub fn calendar_now() -> u64 {
    Date::now() as u64
}

pub fn format_date(calendar_time: u64, language_tag: &str) -> String {
    Date::new(&(calendar_time as f64).into()).to_locale_date_string(language_tag, &JsValue::UNDEFINED).into()
}
