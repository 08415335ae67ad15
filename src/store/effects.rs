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
            Effect::Visit { path, query } => page::visit(path, &query.join(page::query().lasting())),
            Effect::Redirect { path, query } => page::replace_address(path, &query.join(page::query().lasting())),
            Effect::Export => library::export(),
            Effect::Sound(tune) => audio::play(tune),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }
    // Together, so that no page hears of half an update.
    if !changes.is_empty() {
        library::change(changes);
    }
}
