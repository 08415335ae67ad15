//! Does what a state has asked for.

use yew::Callback;

use crate::platform::{audio, files, library, page};
use crate::store::Effect;

pub fn perform(effects: Vec<Effect>, focus_board: &Callback<()>) {
    let mut changes = Vec::new();
    for effect in effects {
        match effect {
            Effect::ChangeLibrary(change) => changes.push(change),
            Effect::SetQuery(query) => page::replace_query(&query),
            Effect::Visit { path, query } => page::visit(path, &query),
            Effect::Redirect { path, query } => page::replace_address(path, &query),
            Effect::FocusBoard => focus_board.emit(()),
            Effect::Export => library::export(),
            Effect::Sound(tune) => audio::play(tune),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }
    // They are made together, so that no page hears of half an update.
    if !changes.is_empty() {
        library::change(changes);
    }
}
