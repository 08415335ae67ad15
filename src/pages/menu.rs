use yew::prelude::*;

use crate::components::icon;
use crate::hooks::use_address;
use crate::language::{Phrase, phrases, use_language};
use crate::platform::page::SITE_NAME;
use crate::route::Route;

phrases! {
    TAGLINE: "Two classics you can rewind, replay and understand.", "되감고, 다시 보고, 이해하며 즐기는 두 가지 고전 게임.";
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

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub games: &'static [Entry],
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let lang = use_language();
    let address = use_address();
    let cards = props.games.iter().map(|game| {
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
