//! The one place where what a page wants is done.

use yew_router::history::{HashHistory, History};
use yew_router::query::Raw;

use super::{Effect, Query};
use crate::platform::{audio, files, library};

pub fn perform(effects: Vec<Effect>) {
    let mut changes = Vec::new();
    for effect in effects {
        match effect {
            Effect::Keep(change) => changes.push(change),
            Effect::SetQuery(query) => replace_query(query.join(current_query().lasting())),
            Effect::DropParameter(name) => replace_query(current_query().without(name)),
            Effect::Sound(tune) => audio::play(tune),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }
    // Together, so that no page hears of half an update.
    if !changes.is_empty() {
        library::change(changes);
    }
}

/// Read afresh, because an earlier effect may have changed it since the last render.
fn current_query() -> Query {
    Query::parse(HashHistory::new().location().query_str())
}

fn replace_query(query: Query) {
    let history = HashHistory::new();
    let location = history.location();
    if query.is_empty() {
        history.replace(location.path());
    } else {
        let Ok(()) = history.replace_with_query(location.path(), Raw(query.to_string()));
    }
}
