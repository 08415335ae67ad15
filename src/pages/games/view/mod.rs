mod calendar;
mod cards;
mod chart;
mod figures;
mod import;
mod list;
mod row;
mod undo;

use language::phrases;
use yew::prelude::*;

use self::calendar::Month;
use self::cards::Cards;
use self::figures::LevelFigures;
use self::import::ImportNotice;
use self::list::GameList;
use self::undo::UndoBar;
use super::state::{Msg, State};
use crate::components::{Button, FileButton, Look, PageLink};
use crate::hooks::{SendExt, use_dropped_file, use_language, use_task, use_worker};
use crate::library::League;
use crate::library::kinds::minesweeper::{Level, Source};
use crate::pages::GAMES;
use crate::platform::library;
use crate::runtime::{Store, use_runtime};
use crate::store::Query;
use crate::words;

phrases! {
    IMPORT: "Import", "가져오기";
    NONE_YET:
        "Every game you play is kept here, in this browser.",
        "플레이한 모든 게임이 여기, 이 브라우저에 보관됩니다.";
}

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    let worker = use_worker();
    use_task(
        &worker,
        state.losses.verdicts.pending(),
        send.reform(Msg::Judged),
    );
    let on_file = use_callback((), |file, ()| library::import(file));
    use_dropped_file(on_file.clone());

    let shows_calendar = state
        .league
        .as_ref()
        .map_or(!state.calendar.is_empty(), is_daily);
    let is_importing = state
        .import
        .as_ref()
        .is_some_and(|report| report.percent.is_some());
    let has_figures = shows_calendar || !state.cards.is_empty() || state.league.is_some();
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div class={classes!("library", has_figures.then_some("has-figures"))}>
                <div class="library-top">
                    <h1>{ lang.say(words::YOUR_GAMES) }</h1>
                    <Button
                        look={Look::Quiet} icon="download" label={lang.say(words::EXPORT)}
                        on_press={send.on(Msg::Export)}
                    />
                    <FileButton class="quiet" label={lang.say(IMPORT)} {on_file} />
                </div>
                <div class="library-news">
                    <ImportNotice report={state.import.clone()} />
                    if state.cannot_read {
                        <p class="error" role="alert">{ lang.say(words::CANNOT_READ) }</p>
                    }
                </div>
                if has_figures {
                    <div class="figures">
                        <Cards
                            cards={state.cards.clone()} chosen={state.league.clone()}
                            total={state.total.unwrap_or(0)}
                        />
                        if shows_calendar {
                            <Month calendar={state.calendar.clone()} />
                        }
                        if let Some(figures) = &state.figures {
                            <LevelFigures
                                figures={figures.clone()} losses={state.losses.causes()}
                            />
                        }
                    </div>
                }
                if state.list.games.is_some() {
                    <GameList list={state.list.clone()} opened={state.opened} />
                }
                if state.total == Some(0) && state.league.is_none() && !is_importing {
                    <div class="nothing">
                        <p>{ lang.say(NONE_YET) }</p>
                        for game in GAMES {
                            <PageLink
                                class="button primary" to={game.route}
                                query={Query::parse(game.menu_link)}
                            >
                                { lang.say(game.name) }
                            </PageLink>
                        }
                    </div>
                }
                <UndoBar undos={state.undos.clone()} {send} />
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn is_daily(league: &League) -> bool {
    Level::parse(&league.level).is_some_and(|level| level.source == Source::Daily)
}

/// Such as `2:05.31`. It is cut and not rounded, as a stopwatch's reading is.
fn short_time(millis: u32) -> String {
    let (minutes, seconds, hundredths) =
        (millis / 60_000, millis / 1_000 % 60, millis % 1_000 / 10);
    format!("{minutes}:{seconds:02}.{hundredths:02}")
}
