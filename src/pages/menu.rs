use yew::prelude::*;

use crate::components::icon;
use crate::hooks::Address;
use crate::language::{Language, Phrase, phrases};
use crate::platform::page::SITE_NAME;
use crate::route::Route;

phrases! {
    TAGLINE:
        "Two classics you can rewind, replay and understand.",
        "되감고, 다시 보고, 이해하며 즐기는 두 가지 고전 게임.";
    PLAY: "Play", "시작하기";
    CONTINUE: "Continue", "이어 하기";
}

/// What the menu needs to know about a game.
pub struct Entry {
    pub route: Route,
    pub name: &'static Phrase,
    pub pitch: &'static Phrase,
    /// A symbol in index.html.
    pub picture: &'static str,
    pub is_in_progress: fn() -> bool,
}

pub fn view(lang: Language, address: &Address, games: &[Entry]) -> Html {
    let cards = games.iter().map(|game| {
        let invitation = if (game.is_in_progress)() { CONTINUE } else { PLAY };
        html! {
            <a class="card" href={address.href(game.route)}>
                <svg class="picture" aria-hidden="true"><use href={game.picture} /></svg>
                <h2>{ lang.say(game.name) }</h2>
                <p>{ lang.say(game.pitch) }</p>
                <span class="invitation">{ lang.say(invitation) }{ icon("next") }</span>
            </a>
        }
    });
    html! {
        <div class="menu">
            <h1>{ SITE_NAME }</h1>
            <p class="tagline">{ lang.say(TAGLINE) }</p>
            <div class="cards">{ for cards }</div>
        </div>
    }
}
