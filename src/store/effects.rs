//! The one place where what a page wants is done.

use super::Effect;
use crate::platform::{audio, files, library, page};

pub fn perform(effects: Vec<Effect>) {
    let mut changes = Vec::new();
    for effect in effects {
        match effect {
            Effect::Keep(change) => changes.push(change),
            Effect::SetQuery(query) => page::replace_query(&query.join(page::query().lasting())),
            Effect::DropParameter(name) => page::replace_query(&page::query().without(name)),
            Effect::Sound(tune) => audio::play(tune),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }
    // Together, so that no page hears of half an update.
    if !changes.is_empty() {
        library::change(changes);
    }
}
