//! The More dialog, which holds the options that are not worth a button under the board.

use std::rc::Rc;

use language::phrases;
use minesweeper::Mode;
use yew::prelude::*;

use super::setup::Levels;
use super::tools::moment_button;
use super::words;
use crate::components::{Button, CopyLink, Dialog, Look, Segmented, Switch};
use crate::hooks::{SendExt, use_language, use_send};
use crate::minefield::HINT;
use crate::pages::minesweeper::state::{HelpMsg, Msg, RewindMsg, SetupMsg, State, UiMsg, link};
use crate::route::Route;
use crate::store::{PlaybackMsg, Speed};
use crate::words::{MORE, NO_GUESS, RECORDS};

phrases! {
    ODDS: "Odds", "확률";
    SPEED: "Speed", "속도";
    FROM_NEXT_GAME: "From the next game on.", "다음 게임부터 적용됩니다.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

#[component]
pub fn More(Props { state }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let no_guess = state.prefs.no_guess;
    let has_other_mode = state.game().mode()
        == if no_guess {
            Mode::Classic
        } else {
            Mode::NoGuess
        };
    let action = |icon: &'static str, name, msg: Msg| {
        html! {
            <Button look={Look::Quiet} {icon} label={lang.say(name)} on_press={send.on(msg)} />
        }
    };
    html! {
        <Dialog title={lang.say(MORE)} class="more" on_close={send.on(UiMsg::CloseDialog)}>
            <div class="if-cramped">
                <Levels preset={state.game().config().preset()} is_form_open=false />
            </div>
            if state.past().is_none() {
                <Switch
                    label={lang.say(NO_GUESS)} on={no_guess}
                    on_toggle={send.on(SetupMsg::ToggleNoGuess)}
                />
                if has_other_mode {
                    <p class="aside">{ lang.say(FROM_NEXT_GAME) }</p>
                }
            }
            if !state.is_paused() {
                <Switch
                    label={lang.say(ODDS)} on={state.help.wants_odds}
                    on_toggle={send.on(HelpMsg::ToggleOdds)}
                />
            }
            if let Some(past) = state.past() {
                <Segmented label={lang.say(SPEED)} captioned=true>
                    for speed in Speed::ALL {
                        <Button
                            look={Look::Segment} label={speed_name(speed)}
                            pressed={speed == past.playback.speed()}
                            on_press={send.on(RewindMsg::Playback(PlaybackMsg::SetSpeed(speed)))}
                        />
                    }
                </Segmented>
                if !past.board.phase().is_over() {
                    { action("bulb", HINT, HelpMsg::Hint.into()) }
                }
                { moment_button(lang, past.next_moment().map(|(_, moment)| moment), Look::Quiet, &send) }
                if let Some(link) = link::to_replay(&Route::Minesweeper.url(), past.game(), Some(past.step)) {
                    <CopyLink look={Look::Quiet} link={move |()| link.clone()} />
                }
            }
            { action("share", words::SHARE, UiMsg::ShowShare.into()) }
            if state.past().is_none() {
                { action("trophy", RECORDS, UiMsg::ShowRecords.into()) }
            }
        </Dialog>
    }
}

fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Half => "0.5×",
        Speed::Normal => "1×",
        Speed::Double => "2×",
        Speed::Quadruple => "4×",
        Speed::Octuple => "8×",
    }
}
