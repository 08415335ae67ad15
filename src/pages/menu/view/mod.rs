use language::{Language, phrases};
use yew::prelude::*;

use super::state::State;
use crate::components::{Icon, PageLink, Text};
use crate::hooks::use_language;
use crate::library::Outcome;
use crate::pages::GAMES;
use crate::pages::games::KeptGame;
use crate::platform::page;
use crate::route::Route;
use crate::store::{Query, use_store};
use crate::words;

phrases! {
    TAGLINE:
        "Two classics you can rewind, replay and understand.",
        "되감고, 다시 보고, 이해하며 즐기는 두 가지 고전 게임.";
    BY: "By", "만든 이";
    PLAY: "Play", "시작하기";
    LATEST: "Last played", "최근 게임";
}

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let (state, _) = use_store::<State>();
    html! {
        <div class="menu">
            <h1>{ page::site_name() }</h1>
            if let Some(author) = page::meta("author") {
                <p class="byline">{ lang.say(BY) }{ " " }<bdi translate="no">{ author }</bdi></p>
            }
            <p class="tagline">{ lang.say(TAGLINE) }</p>
            <PageLink class="button daily" to={Route::Minesweeper} query={Query::default().with("daily", "today")}>
                <Icon name="calendar" />
                <Text value={daily_line(lang, &state)} />
            </PageLink>
            <div class="cards">
                for game in GAMES {
                    <div class="card">
                        <PageLink class="cover" to={game.route} query={Query::parse(game.menu_link)}>
                            <svg class="picture" viewBox="0 0 168 112" aria-hidden="true">
                                <svg width="168" height="112"><use href={game.picture} /></svg>
                            </svg>
                            <h2>{ lang.say(game.name) }</h2>
                            <p>{ lang.say(game.pitch) }</p>
                            <span class="invitation">
                                <Text value={lang.say(if state.in_progress.contains(&game.kind) { words::CONTINUE } else { PLAY })} />
                                <Icon name="next" />
                            </span>
                        </PageLink>
                        <div class="ways">
                            for &(name, to, query) in game.other_ways {
                                <PageLink class="button quiet" {to} query={Query::parse(query)}>{ lang.say(name) }</PageLink>
                            }
                        </div>
                    </div>
                }
            </div>
            <div class="latest">
                if !state.latest.is_empty() {
                    <ul class="games" aria-label={lang.say(LATEST)}>
                        for entry in &state.latest {
                            <KeptGame key={entry.id.0} {entry} />
                        }
                    </ul>
                }
                <PageLink class="button quiet" to={Route::Games}>
                    { lang.say(words::YOUR_GAMES) }
                    <Icon name="next" />
                </PageLink>
            </div>
        </div>
    }
}

/// Such as "Daily board · Won 01:23 · 4-day streak".
fn daily_line(lang: Language, state: &State) -> String {
    let mut parts = vec![lang.say(words::DAILY).to_owned()];
    if let Some(entry) = &state.daily {
        parts.push(match entry.summary.outcome {
            Outcome::Unfinished => lang.say(words::CONTINUE).into(),
            Outcome::Won => format!("{} {}", lang.say(words::WON), words::clock(entry.summary.millis)),
            Outcome::Drawn | Outcome::Lost => lang.say(words::LOST).into(),
        });
    }
    if state.streak > 0 {
        parts.push(lang.fill(words::STREAK, &[&state.streak]));
    }
    parts.join(" · ")
}
