//! The dialog that sends a board or a replay out, and takes one in.

use std::rc::Rc;

use minesweeper::formats::{self, MAX_FILE_BYTES, Opened};
use minesweeper::{Action, Game};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::store::Dispatcher;
use super::view::Command;
use super::{link, problems, text};
use crate::components::{Button, CopyLink, Dialog, file_button, notice, send};
use crate::language::{Language, phrases, use_language};
use crate::platform::files;

phrases! {
    BOARD: "This board", "이 판";
    NO_BOARD_YET: "Dig a cell first: the mines are laid then.", "먼저 한 칸을 여세요. 지뢰는 그때 놓입니다.";
    CHALLENGE:
        "A challenge: the same mines, and the cell you started from.",
        "같은 지뢰 배치와 시작 칸으로 도전장을 보냅니다.";
    GIVES_AWAY:
        "Sharing gives the mines away, so it makes this game assisted.",
        "공유하면 지뢰 위치가 드러나므로 이 게임은 도움받은 게임이 됩니다.";
    COPY_BOARD: "Copy link to board", "판 링크 복사";
    SAVE_BOARD: "Save as .mbf", ".mbf로 저장";
    REPLAY: "This game’s replay", "이 게임의 다시 보기";
    COPY_REPLAY: "Copy link to replay", "다시 보기 링크 복사";
    SAVE_REPLAY: "Save as a file", "파일로 저장";
    TOO_LONG: "This game is too long for a link.", "이 게임은 링크에 담기에 너무 깁니다.";
    OPEN_TITLE: "Open a board or a replay", "판 또는 다시 보기 열기";
    PASTE: "Paste MBF hex, or a grid of * and .", "MBF 16진수나 *와 .으로 된 격자 붙여넣기";
    OPEN: "Open", "열기";
    CHOOSE: "Choose a file", "파일 선택";
    NOT_OPENED: "That could not be opened. {0}", "열 수 없습니다. {0}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// Whether `game` is the one being played, rather than a replay.
    pub is_live: bool,
    pub run: Callback<Command>,
}

#[component]
pub fn Exchange(Props { game, is_live, run }: &Props) -> Html {
    let lang = use_language();
    let dispatcher = use_context::<Dispatcher>().filter(|_| *is_live);
    let problem = use_state(|| None);
    let pasted = use_node_ref();

    let open = {
        let (run, problem) = (run.clone(), problem.clone());
        Callback::from(move |bytes: Option<Vec<u8>>| match bytes.map(|bytes| formats::read_file(&bytes)) {
            Some(Ok(Opened::Board(layout))) => run.emit(Command::Load(Rc::new(Game::on_layout(Rc::new(layout))))),
            Some(Ok(Opened::Replay(game))) => run.emit(Command::Watch(Some(Rc::new(game)))),
            Some(Err(error)) => problem.set(Some(lang.fill(NOT_OPENED, &[&problems::format(lang, error)]))),
            None => problem.set(Some(lang.say(problems::UNREADABLE).into())),
        })
    };
    let open_pasted = {
        let pasted = pasted.clone();
        open.reform(move |()| Some(pasted.cast::<HtmlTextAreaElement>()?.value().into_bytes()))
    };
    html! {
        <Dialog title={lang.say(text::SHARE)} class="wide" on_close={send(run, Command::Show(None))}>
            <h3>{ lang.say(BOARD) }</h3>
            { board(lang, game, dispatcher) }
            if game.phase().is_over() {
                { replay(lang, game) }
            }
            <h3>{ lang.say(OPEN_TITLE) }</h3>
            <label>{ lang.say(PASTE) }<textarea ref={pasted} class="input" rows="3" spellcheck="false" /></label>
            { problem.as_deref().map(notice::error).unwrap_or_default() }
            <div class="buttons">
                { Button::text(lang.say(OPEN)).on(open_pasted) }
                { file_button(lang.say(CHOOSE), MAX_FILE_BYTES, open) }
            </div>
        </Dialog>
    }
}

fn board(lang: Language, game: &Game, dispatcher: Option<Dispatcher>) -> Html {
    let (Some(layout), Some(challenge)) = (game.layout().cloned(), game.retry()) else {
        return html! { <p>{ lang.say(NO_BOARD_YET) }</p> };
    };
    let give_away = move || _ = dispatcher.as_ref().map(|dispatcher| dispatcher.dispatch(Action::MarkAssisted));
    let link = {
        let give_away = give_away.clone();
        move |()| {
            give_away();
            link::to_board(&challenge)
        }
    };
    let save = Callback::from(move |()| {
        give_away();
        files::download("board.mbf", &formats::write_mbf(&layout));
    });
    html! {
        <>
            <p>{ lang.say(if game.phase().is_over() || game.is_assisted() { CHALLENGE } else { GIVES_AWAY }) }</p>
            <div class="buttons">
                <CopyLink label={COPY_BOARD} {link} />
                { Button::with_icon("download", lang.say(SAVE_BOARD)).on(save) }
            </div>
        </>
    }
}

fn replay(lang: Language, game: &Game) -> Html {
    let file = formats::write_replay_file(game);
    let save = Callback::from(move |()| files::download("replay.txt", file.as_bytes()));
    html! {
        <>
            <h3>{ lang.say(REPLAY) }</h3>
            <div class="buttons">
                if let Some(link) = link::to_replay(game) {
                    <CopyLink label={COPY_REPLAY} link={move |()| link.clone()} />
                } else {
                    <p>{ lang.say(TOO_LONG) }</p>
                }
                { Button::with_icon("download", lang.say(SAVE_REPLAY)).on(save) }
            </div>
        </>
    }
}
