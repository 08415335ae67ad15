//! A small pure machine for each kind of input, which says what the player means by it.

mod double_tap;
mod keys;
mod mouse;
mod touch;

pub use self::double_tap::Tap;
pub use self::keys::Key;
pub use self::mouse::{ButtonChange, Mouse};
pub use self::touch::{Finger, LONG_PRESS_MS, Touch};
