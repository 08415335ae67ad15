//! The dialog that sends a board or a replay out, and takes one in.

use language::phrases;
use minesweeper::Game;
use minesweeper::formats::decode_text;
use web_sys::{Blob, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{daily, problems, words};
use crate::components::{Button, CopyLink, Dialog, FileButton, Look, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::backup;
use crate::pages::games;
use crate::pages::minesweeper::state::{FileError, Msg, ShareMsg, link};
use crate::platform::{files, library, page};
use crate::route::Route;
use crate::words::TRY_AGAIN;

phrases! {
    NO_BOARD_YET: "Dig a cell first: the mines are laid then.", "먼저 한 칸을 여세요. 지뢰는 그때 놓입니다.";
    CHALLENGE:
        "A challenge: the same mines, and the cell you started from.",
        "같은 지뢰 배치와 시작 칸으로 도전장을 보냅니다.";
    RACE:
        "A challenge: the same mines, and this game to race against.",
        "같은 지뢰 배치에서 이 게임과 겨루는 도전장을 보냅니다.";
    SEND_CHALLENGE: "Send challenge", "도전장 보내기";
    GIVES_AWAY:
        "A challenge or a file gives the mines away, so it makes this game assisted.",
        "도전장이나 파일에는 지뢰 위치가 드러나므로 이 게임은 도움받은 게임이 됩니다.";
    COPY_BOARD: "Copy link to board", "판 링크 복사";
    SAVE_BOARD: "Save board (.mbf)", "판 저장(.mbf)";
    COPY_REPLAY: "Copy link to replay", "다시 보기 링크 복사";
    SAVE_REPLAY: "Save replay", "다시 보기 저장";
    TOO_LONG:
        "This game is too long for a link, but can be saved as a file.",
        "이 게임은 링크에 담기에 너무 깁니다. 파일로 저장할 수 있습니다.";
    FILES: "Save, open or paste", "저장·열기·붙여넣기";
    PASTE:
        "Paste a link, MBF hex, or a grid of * and . signs. Or choose an MBF, AVF, RMV or EVF file.",
        "링크, MBF 16진수, *와 .으로 된 격자를 붙여넣으세요. 파일은 MBF, AVF, RMV, EVF를 열 수 있습니다.";
    OPEN: "Open", "열기";
    CHOOSE: "Choose a file", "파일 선택";
}

/// A backup's title is within this many bytes of its start.
const START_OF_BACKUP: usize = 64 << 10;

/// Opens a board or a replay. A backup is imported instead, under Your games.
pub fn open_file(send: &Callback<Msg>) -> Callback<Blob> {
    let send = send.clone();
    Callback::from(move |file: Blob| {
        let send = send.clone();
        spawn_local(async move {
            let bytes = files::read_start(&file).await;
            let start = bytes
                .as_ref()
                .map(|bytes| decode_text(&bytes[..bytes.len().min(START_OF_BACKUP)]));
            if start.is_some_and(|start| backup::is_backup(&start)) {
                library::import(file);
                page::visit(games::state::PATH, &page::query().site_parameters());
            } else {
                send.emit(ShareMsg::Open(bytes).into());
            }
        });
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub day_streak: u32,
    pub error: Option<FileError>,
    pub is_reading: bool,
    pub on_close: Callback<()>,
}

#[component]
pub fn Share(
    Props {
        game,
        day_streak,
        error,
        is_reading,
        on_close,
    }: &Props,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let pasted = use_node_ref();

    let page_url = Route::Minesweeper.url();
    let board_link = link::to_board(&page_url, game).map(|link| {
        let send = send.clone();
        Callback::from(move |()| {
            send.emit(ShareMsg::BoardLinked.into());
            link.clone()
        })
    });
    let open_pasted = open_file(&send).filter_reform({
        let pasted = pasted.clone();
        move |()| {
            Some(
                gloo::file::Blob::new(pasted.cast::<HtmlTextAreaElement>()?.value().as_str())
                    .into(),
            )
        }
    });
    let problem = use_node_ref();
    use_effect_with((error.clone(), problem.clone()), |(_, problem)| {
        page::reveal_in_dialog(problem)
    });
    let is_over = game.phase().is_over();
    let about_challenge = match (is_over, game.had_help()) {
        (true, _) => RACE,
        (false, true) => CHALLENGE,
        (false, false) => GIVES_AWAY,
    };
    html! {
        <Dialog title={lang.say(words::SHARE)} class="share" {on_close}>
            if let Some(day) = game.day() {
                { daily::share_button(lang, game, day, *day_streak, Look::Plain) }
            }
            if let Some(link) = board_link {
                <p><Text value={lang.say(about_challenge)} /></p>
                if files::has_share_sheet() {
                    <CopyLink label={SEND_CHALLENGE} prefers_sheet=true link={&link} />
                }
                <CopyLink label={COPY_BOARD} {link} />
            } else {
                <p>{ lang.say(NO_BOARD_YET) }</p>
            }
            if is_over {
                if let Some(link) = link::to_replay(&page_url, game, None) {
                    <CopyLink label={COPY_REPLAY} link={move |()| link.clone()} />
                } else {
                    <p>{ lang.say(TOO_LONG) }</p>
                }
            }
            <details>
                <summary>{ lang.say(FILES) }</summary>
                <div class="folded">
                    <div class="buttons">
                        if game.layout().is_some() {
                            <Button
                                icon="download" label={lang.say(SAVE_BOARD)}
                                on_press={send.on(ShareMsg::SaveBoard)}
                            />
                        }
                        if is_over {
                            <Button
                                icon="download" label={lang.say(SAVE_REPLAY)}
                                on_press={send.on(ShareMsg::SaveReplay)}
                            />
                        }
                    </div>
                    <label class="captioned">
                        { lang.say(PASTE) }
                        <textarea ref={pasted} class="input" rows="3" spellcheck="false" />
                    </label>
                    <div class="buttons">
                        <Button
                            label={lang.say(OPEN)} on_press={move |()| _ = open_pasted.emit(())}
                        />
                        <FileButton label={lang.say(CHOOSE)} on_file={open_file(&send)} />
                    </div>
                </div>
            </details>
            if *is_reading {
                <p class="working">
                    { lang.say(words::OPENING) }
                    <progress aria-label={lang.say(words::OPENING)} />
                </p>
            }
            if let Some(error) = error {
                <p ref={problem} class="error" role="alert">
                    <Text value={problems::file(lang, error)} />
                </p>
            }
            if let Some(FileError::NoReaders(file)) = error {
                <Button
                    label={lang.say(TRY_AGAIN)} on_press={send.on(ShareMsg::Reopen(file.clone()))}
                />
            }
        </Dialog>
    }
}
