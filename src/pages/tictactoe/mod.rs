//! The tic-tac-toe page. Its store is a `use_reducer` over [`State`], which makes every decision.
//!
//! ```text
//! Game            this file
//! ├─ Table        view/table.rs: one board, or Ultimate's nine
//! │  └─ Board     view/board.rs
//! │     └─ Square view/square.rs
//! └─ History      view/history.rs: the timeline, and the tree to travel in
//! ```
//!
//! Read state/mod.rs next, for the messages and the actions.

pub mod state;
mod view;

use yew::prelude::*;

use self::state::{Dialog, Msg, SetupMsg, State};
pub use self::view::INFO;
use self::view::board_view::BoardView;
use self::view::history::History;
use self::view::more::More;
use self::view::note::NoteLine;
use self::view::result::GameResult;
use self::view::setup::{Opponents, Variants};
use self::view::table::Table;
use self::view::words;
use crate::components::{Announcement, Button, Look, Text};
use crate::hooks::{SendExt, sending, use_language, use_shortcuts, use_task, use_worker};
use crate::runtime::{Store, use_runtime};
use crate::words::{MOVE_OF, NEW_GAME};

#[component]
pub fn Game() -> Html {
    let lang = use_language();
    let store = use_reducer(Store::<State>::open);
    let (state, send) = (store.state.clone(), use_runtime(&store));
    let moves = use_worker();
    use_task(
        &moves,
        state.computer.search.pending(),
        send.reform(Msg::MoveChosen),
    );
    let reviews = use_worker();
    use_task(
        &reviews,
        state.review.analysis.search.pending(),
        send.reform(Msg::Reviewed),
    );
    let offers_next_game = state.offers_next_game();
    use_shortcuts(sending(&send, move |key| shortcut(key, offers_next_game)));

    // Pointing never reaches the store, and any move or jump ends a preview.
    let pointed = use_state_eq(|| None);
    let on_preview = use_callback(pointed.setter(), |node, pointed| pointed.set(node));
    use_effect_with(state.position(), {
        let pointed = pointed.setter();
        move |_| pointed.set(None)
    });

    if state.life_cycle.is_opening() {
        return Html::default();
    }
    let (variant, players, position) = (
        state.game().variant(),
        state.game().players(),
        state.position(),
    );
    let headline = if state.is_past() {
        lang.fill(MOVE_OF, &[&state.step(), &state.length()])
    } else {
        words::headline(lang, position.status(), players)
    };
    let is_rewinding = state.playback.destination().is_some();
    let news = words::news(lang, position, state.last_move().filter(|_| !is_rewinding));
    html! {
        <ContextProvider<Callback<Msg>> context={send.clone()}>
            <div
                class={classes!("tic-tac-toe", (state.dialog == Some(Dialog::Result)).then_some("under-result"))}
                data-variant={variant.key()}
            >
                <h1 class="visually-hidden">{ lang.say(words::NAME) }</h1>
                <Opponents {variant} {players} />
                <div class="turn">
                    <p role="status" class="visually-hidden">
                        <Text value={words::status(lang, position.status())} />
                    </p>
                    <p
                        class={classes!("headline", state.is_past().then_some("is-past"))}
                        aria-hidden="true"
                    >
                        <Text value={headline} />
                    </p>
                    <Variants {variant} {players} />
                    <Button
                        look={Look::Icon} icon="restart" label={lang.say(NEW_GAME)}
                        on_press={send.on(SetupMsg::NewGame)}
                    />
                </div>
                <Announcement serial={state.step()} words={news} />
                <Table view={BoardView::of(&state, *pointed)} />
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
