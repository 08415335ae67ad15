//! The whole page, as a picture of the screen.

use yew::prelude::*;

use super::history::History;
use super::more::More;
use super::note::NoteLine;
use super::result::GameResult;
use super::scene::Scene;
use super::setup::{Opponents, Variants};
use super::table::Table;
use super::words;
use crate::components::{Announcement, Button, Look, Text};
use crate::hooks::{SendExt, sending, use_language, use_shortcuts, use_worker};
use crate::pages::tictactoe::state::{Dialog, Inquiry, Msg, SearchMsg, SetupMsg, State};
use crate::runtime::{Store, use_runtime};
use crate::words::{MOVE_OF, NEW_GAME};

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    let on_news = send.reform(|news| Msg::Search(SearchMsg::News(news)));
    use_worker("search", state.computer.search.as_ref().and_then(Inquiry::open_question), on_news.clone());
    use_worker("search", state.analysis.search.as_ref().and_then(Inquiry::open_question), on_news);
    let offers_next_game = state.offers_next_game();
    use_shortcuts(sending(&send, move |key| shortcut(key, offers_next_game)));

    // Pointing never reaches the store, and any move or jump ends a preview.
    let pointed = use_state_eq(|| None);
    let on_preview = use_callback(pointed.setter(), |node, pointed| pointed.set(node));
    use_effect_with(state.position(), {
        let pointed = pointed.setter();
        move |_| pointed.set(None)
    });

    if state.address.is_opening() {
        return Html::default();
    }
    let (variant, players, position) = (state.game().variant(), state.game().players(), state.position());
    let headline = if state.is_past() {
        lang.fill(MOVE_OF, &[&state.step(), &state.length()])
    } else {
        words::headline(lang, position.status(), players)
    };
    let is_rewinding = state.playback.destination().is_some();
    let news = words::news(lang, position, state.last_move().filter(|_| !is_rewinding));
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div class={classes!("tic-tac-toe", (state.dialog == Some(Dialog::Result)).then_some("under-result"))} data-variant={variant.key()}>
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Opponents {variant} {players} />
                <div class="turn">
                    <p role="status" class="visually-hidden"><Text value={words::status(lang, position.status())} /></p>
                    <p class={classes!("headline", state.is_past().then_some("is-past"))} aria-hidden="true"><Text value={headline} /></p>
                    <Variants {variant} {players} />
                    <Button look={Look::Icon} icon="restart" label={lang.say(NEW_GAME)} on_press={send.on(SetupMsg::NewGame)} />
                </div>
                <Announcement serial={state.step()} words={news} />
                <Table scene={Scene::of(&state, *pointed)} />
                <NoteLine state={&state} />
                <History state={&state} {on_preview} />
                if state.dialog == Some(Dialog::Result) {
                    <GameResult state={&state} />
                } else if state.dialog == Some(Dialog::More) {
                    <More state={&state} />
                }
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn shortcut(key: &str, offers_next_game: bool) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        " " | "enter" if offers_next_game => Some(Msg::Setup(SetupMsg::NewGame)),
        _ => None,
    }
}
