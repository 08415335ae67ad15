//! The whole page: it gathers the state and lays out the parts.

use std::rc::Rc;

use minesweeper::{Board, Config, Game, Mode};
use yew::prelude::*;

use super::assist::{advice, use_deal, use_findings, use_marks, use_overlay};
use super::controller::Controller;
use super::exchange::Exchange;
use super::feedback::use_feedback;
use super::field::Table;
use super::form::Form;
use super::hud::Hud;
use super::records::Records;
use super::replay::{timeline, use_replay_focus, use_replay_link};
use super::result::GameResult;
use super::settings::{Settings, use_settings};
use super::store::{self, Dispatcher, use_store};
use super::view::{Command, Panel, Review, View};
use super::{help, link, text, toolbars};
use crate::components::{notice, send};
use crate::hooks::{use_address, use_link, use_shelf, use_shortcuts};
use crate::language::{Language, use_language};

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let address = use_address();
    let settings = use_settings();
    let view = use_state_eq(View::default);
    let shelf = use_shelf("minesweeper.shelf", |text| store::parse(text).is_some());
    let store = use_store(settings.mode(), view.review.is_some(), shelf.clone());

    let replay_code = address.get(link::REPLAY);
    let controller = Controller {
        lang,
        store: store.clone(),
        view: view.clone(),
        settings: settings.clone(),
        shelf: shelf.clone(),
        address,
    };
    let run = Callback::from(move |command| controller.run(command));
    let (game, review) = (&store.0, view.review.as_ref());

    use_link(link::PARAMETERS, run.reform(Command::Follow));
    use_replay_link(lang, replay_code, &run);
    use_replay_focus(review.is_some());
    use_shortcuts(help::shortcuts(&run, store.clone()));
    let spoken = use_feedback(game, settings.muted.is_on(), &run);

    let past: Rc<Option<Rc<Board>>> = use_memo(view.review.clone(), |review| {
        review.as_ref().map(|Review { replay, playhead }| Rc::new(replay.board_at(playhead.step)))
    });
    let board = past.as_ref().as_ref().unwrap_or(game.board());
    let findings = use_findings(game, board, &view);
    let overlay = use_overlay(game, &view.review, &findings);
    let marks = use_marks(&findings);
    let deal = use_deal(game.config(), view.deal, &run);
    let millis = review.map_or(game.elapsed(), |review| review.replay.millis_at(review.playhead.step));
    let paused = game.is_paused() && review.is_none();
    let is_playing_back = review.is_some_and(|review| review.playhead.playing);
    let (dismiss, restore) = (send(&run, Command::Alert(None)), send(&run, Command::Restore));

    html! {
        <ContextProvider<Dispatcher> context={store.dispatcher()}>
            <div class={if review.is_some() { "minesweeper reviewing" } else { "minesweeper" }}>
                <h1 class="visually-hidden">{ lang.say(text::NAME) }</h1>
                { notice::stack(lang, view.alert.as_deref(), dismiss, &shelf, restore) }
                { toolbars::setup(lang, game, &view, &settings, &run) }
                if view.form {
                    <Form current={form_start(game)} mode={settings.mode()} on_start={send(&run, Command::ClearView)} />
                }
                <Hud
                    phase={board.phase()} mines_left={board.mines_left()} {millis} {paused}
                    reviewing={review.is_some()} on_restart={send(&run, Command::Restart)}
                />
                <Table
                    {board} {overlay} {paused}
                    playable={review.is_none() && !paused && !game.phase().is_over()}
                    report={game.report().filter(|_| review.is_none())}
                    cell_size={settings.cell_size()} flag_mode={settings.flag_mode.is_on()}
                    on_act={run.reform(|(intent, cell)| Command::Act(intent, cell))}
                />
                { review.map(|review| timeline(review, marks, &run)).unwrap_or_default() }
                <div class="advice" aria-live={if is_playing_back { "off" } else { "polite" }}>
                    { deal.unwrap_or_else(|| advice(lang, game, board, &view, &findings, &run)) }
                </div>
                { toolbars::tools(lang, game, &view, &settings, &run) }
                { spoken }
                { dialog(lang, game, &view, &settings, &run).unwrap_or_default() }
            </div>
        </ContextProvider<Dispatcher>>
    }
}

/// The form opens on the size being played, if the player chose it there.
fn form_start(game: &Game) -> Option<Config> {
    Some(game.config()).filter(|config| config.preset().is_none() && game.mode() != Mode::Known)
}

fn dialog(lang: Language, game: &Game, view: &View, settings: &Settings, run: &Callback<Command>) -> Option<Html> {
    let close = send(run, Command::Show(None));
    Some(match view.dialog? {
        Panel::Result if !game.phase().is_over() => return None,
        Panel::Result => html! { <GameResult game={game.clone()} is_best={view.is_best} {run} /> },
        Panel::Records => {
            html! { <Records preset={game.config().preset()} no_guess={settings.no_guess.is_on()} {run} /> }
        }
        Panel::Exchange => {
            let shown = view.shown_game(game);
            html! { <Exchange game={shown.clone()} is_live={view.review.is_none()} {run} /> }
        }
        Panel::Options => settings.dialog(lang, close),
        Panel::Help => help::dialog(lang, close),
    })
}
