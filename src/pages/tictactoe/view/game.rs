//! The whole page, as a picture of the screen.

use tictactoe::NodeId;
use yew::prelude::*;

use super::board::Scene;
use super::note::NoteLine;
use super::result::GameResult;
use super::setup::Setup;
use super::table::Table;
use super::travel::Travel;
use super::{problems, words};
use crate::components::{Announcement, Notice, Text};
use crate::hooks::{sending, use_language, use_shortcuts, use_worker};
use crate::pages::tictactoe::state::{Dialog, Inquiry, Msg, Note, SearchMsg, SetupMsg, State, UiMsg};
use crate::store::{Dispatch, use_store};

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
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

    let (variant, players, position) = (state.game().variant(), state.game().players(), state.position());
    let scene = scene(&state, *pointed);
    let notice =
        state.problem.map(|problem| Notice::problem(problems::describe(lang, problem), send.on(UiMsg::DismissProblem)));
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div class="tic-tac-toe" data-variant={variant.key()}>
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Setup {variant} {players}>
                    <p role="status" class="visually-hidden"><Text value={words::status(lang, position.status())} /></p>
                    <p class="headline" aria-hidden="true"><Text value={words::headline(lang, position.status(), players)} /></p>
                </Setup>
                <Announcement serial={state.step()} words={words::news(lang, position, scene.last_move)} />
                <Table {scene} focus_requests={state.board_focus} />
                <NoteLine
                    note={state.note()} {notice} {variant} {players} score={state.score} restorable={state.session.restorable()}
                    offers_next_mistake={state.shows_analysis() && state.next_mistake().is_some()}
                />
                <Travel state={&state} {on_preview} />
                if state.dialog == Some(Dialog::Result) {
                    <GameResult {position} {players} score={state.score} has_mistake={state.first_mistake().is_some()} is_more_open={state.prefs.result_more} />
                }
            </div>
        </ContextProvider<Callback<Msg>>>
    }
}

fn scene(state: &State, pointed: Option<NodeId>) -> Scene {
    let history = state.history();
    let preview = pointed.filter(|&node| history.has(node) && node != history.current());
    Scene {
        position: history.position(),
        preview: preview.map(|node| history.position_at(node)),
        is_persons_turn: state.game().is_persons_turn(),
        shows_forecasts: state.shows_analysis(),
        last_move: history.move_at(history.current()),
        better_move: if let Note::Mistake(mistake) = state.note() { Some(mistake.better) } else { None },
    }
}

fn shortcut(key: &str, offers_next_game: bool) -> Option<Msg> {
    match key {
        "n" | "f2" => Some(Msg::Setup(SetupMsg::NewGame)),
        " " | "enter" if offers_next_game => Some(Msg::Setup(SetupMsg::NewGame)),
        _ => None,
    }
}
