use language::{Language, phrases};
use yew::prelude::*;

use super::state::State;
use crate::components::{Icon, PageLink, Text};
use crate::hooks::use_language;
use crate::library::DayResult;
use crate::pages::GAMES;
use crate::pages::minesweeper::state::link;
use crate::platform::page;
use crate::route::Route;
use crate::runtime::{Store, use_runtime};
use crate::store::Query;
use crate::words;

phrases! {
    // The tagline, in three parts so that the middle one can be violet.
    TWO_CLASSICS: "Two classics you can ", "언제든 ";
    REWIND: "rewind", "되감을";
    FULL_STOP: ".", " 수 있는 두 가지 고전 게임.";
    BY: "By", "만든 이";
}

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let store = use_reducer(Store::<State>::open);
    use_runtime(&store);
    let state = &store.state;
    html! {
        <div class="menu">
            <h1>{ page::site_name() }</h1>
            if let Some(author) = page::meta("author") {
                <p class="byline">{ lang.say(BY) }{ " " }<bdi translate="no">{ author }</bdi></p>
            }
            <p class="tagline">
                { lang.say(TWO_CLASSICS) }
                <b>{ lang.say(REWIND) }</b>
                { lang.say(FULL_STOP) }
            </p>
            <div class="cards">
                for game in GAMES {
                    <div class="card">
                        <PageLink
                            class="card-link" to={game.route} query={Query::parse(game.menu_link)}
                        >
                            <svg class="picture" viewBox="0 0 236 176" aria-hidden="true">
                                <svg width="236" height="176"><use href={game.picture} /></svg>
                            </svg>
                            <h2>{ lang.say(game.name) }</h2>
                            <p>{ lang.say(game.pitch) }</p>
                            <span class="button primary">
                                <Text
                                    value={lang.say(if state.in_progress.contains(&game.kind) { words::CONTINUE } else { words::PLAY })}
                                />
                            </span>
                        </PageLink>
                        <div class="ways">
                            for &(name, to, query) in game.other_ways {
                                if name == words::DAILY {
                                    <PageLink
                                        class="button quiet" {to} query={daily_link(state, query)}
                                    >
                                        <Text value={daily_line(lang, state)} />
                                    </PageLink>
                                } else {
                                    <PageLink class="button quiet" {to} query={Query::parse(query)}>
                                        <Text value={lang.say(name)} />
                                    </PageLink>
                                }
                            }
                        </div>
                    </div>
                }
            </div>
            <PageLink class="button quiet" to={Route::Games}>
                { lang.say(words::YOUR_GAMES) }
                <Icon name="next" />
            </PageLink>
        </div>
    }
}

fn daily_link(state: &State, today: &str) -> Query {
    state
        .unfinished_yesterday
        .map_or(Query::parse(today), link::daily)
}

/// Such as "Daily board · Won 01:23 · 4-day streak".
fn daily_line(lang: Language, state: &State) -> String {
    let mut parts = vec![lang.say(words::DAILY).to_owned()];
    parts.extend(state.daily.map(|result| match result {
        DayResult::Begun => lang.say(words::CONTINUE).into(),
        DayResult::Won { millis, .. } => {
            format!("{} {}", lang.say(words::WON), words::clock(millis))
        }
        DayResult::Lost => lang.say(words::LOST).into(),
    }));
    if state.streak > 0 {
        parts.push(lang.fill(words::STREAK, &[&state.streak]));
    }
    parts.join(" · ")
}
