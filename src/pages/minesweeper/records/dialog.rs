use std::rc::Rc;

use minesweeper::formats::{MAX_FILE_BYTES, read_game};
use minesweeper::records::{self, Category, Record, Standing};
use minesweeper::{Preset, Stats};
use yew::prelude::*;

use super::{book, chart};
use crate::components::text::CANCEL;
use crate::components::{Button, Dialog, facts, file_button, notice, segmented, send, switch};
use crate::hooks::Choice;
use crate::language::{Language, phrases, use_language};
use crate::pages::minesweeper::view::Command;
use crate::pages::minesweeper::{problems, text};
use crate::platform::{clock, files};

phrases! {
    PLAYED: "Played", "게임";
    WON: "Won", "승리";
    STREAK: "Streak", "연승";
    LONGEST: "Best streak", "최다 연승";
    BEST: "Best times", "최고 기록";
    NONE_YET:
        "No times yet. Win a game without help to set one.",
        "아직 기록이 없습니다. 도움 없이 이기면 기록이 남습니다.";
    DETAILS: "{0} 3BV/s\n{1}", "{0} 3BV/s\n{1}";
    WATCH_TIME: "Watch replay of {0}", "{0} 기록 다시 보기";
    EXPORT: "Export", "내보내기";
    IMPORT: "Import", "가져오기";
    CLEAR: "Clear", "지우기";
    CLEAR_TITLE: "Clear all records?", "모든 기록을 지울까요?";
    CLEAR_WARNING:
        "This erases every level’s records and their replays for good. Export them first to keep a copy.",
        "모든 난이도의 기록과 다시 보기가 영구히 지워집니다. 보관하려면 먼저 내보내세요.";
    CLEAR_ALL: "Clear all records", "모든 기록 지우기";
    IMPORTED: "{0} new {0|game|games} imported.", "새 기록 {0}개를 가져왔습니다.";
    NOT_IMPORTED: "Nothing was imported. {0}", "가져오지 못했습니다. {0}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub preset: Option<Preset>,
    pub no_guess: bool,
    pub run: Callback<Command>,
}

#[derive(Clone)]
enum Change {
    Show(Category),
    Import(Option<Vec<u8>>),
    AskToClear(bool),
    Clear,
}

#[derive(Clone)]
struct State {
    records: Rc<Vec<Record>>,
    category: Category,
    confirming: bool,
    import: Option<Result<String, String>>,
}

impl State {
    fn after(mut self, lang: Language, change: Change) -> Self {
        match change {
            Change::Show(category) => return Self { category, ..self },
            Change::AskToClear(confirming) => return Self { confirming, ..self },
            Change::Import(bytes) => self.import = Some(import(lang, bytes)),
            Change::Clear => {
                book::clear();
                (self.confirming, self.import) = (false, None);
            }
        }
        Self { records: Rc::new(book::load()), ..self }
    }
}

fn import(lang: Language, bytes: Option<Vec<u8>>) -> Result<String, String> {
    let records = records::read_file(&bytes.ok_or(lang.say(problems::UNREADABLE))?);
    let records = records.map_err(|error| lang.fill(NOT_IMPORTED, &[&problems::records(lang, error)]))?;
    Ok(lang.fill(IMPORTED, &[&book::merge(&records)]))
}

#[component]
pub fn Records(props: &Props) -> Html {
    let lang = use_language();
    let state = use_state(|| State {
        records: Rc::new(book::load()),
        category: Category { preset: props.preset.unwrap_or(Preset::Beginner), no_guess: props.no_guess },
        confirming: false,
        import: None,
    });
    let change = {
        let state = state.clone();
        Callback::from(move |change| state.set((*state).clone().after(lang, change)))
    };

    let category = state.category;
    let standing = Standing::new(&state.records, category);
    let preset = Choice {
        index: category.preset as usize,
        choose: change.reform(move |index: usize| Change::Show(Category { preset: Preset::ALL[index], ..category })),
    };
    let other_mode = Change::Show(Category { no_guess: !category.no_guess, ..category });
    let totals =
        [(PLAYED, standing.played), (WON, standing.won), (STREAK, standing.streak), (LONGEST, standing.longest_streak)];
    let export =
        Callback::from(|()| files::download("minesweeper-records.txt", records::write_file(&book::load()).as_bytes()));
    let keep = send(&change, Change::AskToClear(false));
    html! {
        <Dialog title={lang.say(text::RECORDS)} class="wide" on_close={send(&props.run, Command::Show(None))}>
            <div class="field-row">
                { segmented(lang.say(text::LEVEL), &Preset::ALL.map(|preset| text::preset(lang, preset)), &preset) }
                { switch(lang.say(text::NO_GUESS), category.no_guess, send(&change, other_mode)) }
            </div>
            { facts(&totals.map(|(name, total)| (lang.say(name), total.to_string()))) }
            { chart::view(lang, &standing.times).unwrap_or_default() }
            <h3>{ lang.say(BEST) }</h3>
            if standing.best.is_empty() {
                <p>{ lang.say(NONE_YET) }</p>
            } else {
                <ol class="best-times">
                    { for standing.best.iter().map(|record| best_time(lang, record, &props.run)) }
                </ol>
            }
            <div class="buttons">
                { Button::with_icon("download", lang.say(EXPORT)).on(export) }
                { file_button(lang.say(IMPORT), MAX_FILE_BYTES, change.reform(Change::Import)) }
                { Button::text(lang.say(CLEAR)).class("button quiet").on(send(&change, Change::AskToClear(true))) }
            </div>
            <p aria-live="polite">{ state.import.clone().and_then(Result::ok).unwrap_or_default() }</p>
            { state.import.clone().and_then(Result::err).as_deref().map(notice::error).unwrap_or_default() }
            if state.confirming {
                <Dialog title={lang.say(CLEAR_TITLE)} on_close={&keep}>
                    <p>{ lang.say(CLEAR_WARNING) }</p>
                    <div class="buttons">
                        { Button::text(lang.say(CLEAR_ALL)).class("button danger").on(send(&change, Change::Clear)) }
                        { Button::text(lang.say(CANCEL)).on(keep.clone()) }
                    </div>
                </Dialog>
            }
        </Dialog>
    }
}

fn best_time(lang: Language, record: &Record, run: &Callback<Command>) -> Html {
    let time = text::exact_time(record.millis);
    let speed =
        Stats { millis: record.millis, bbbv: record.bbbv, solved: record.bbbv, clicks: 0 }.speed_in_hundredths();
    let details = lang.fill(DETAILS, &[&text::hundredths(speed), &clock::format_date(record.finished_at, lang.tag())]);
    let game = record.replay.as_ref().and_then(|code| read_game(code, 0).ok()).map(Rc::new);
    let watch = Button::icon("play", lang.fill(WATCH_TIME, &[&time])).disabled(game.is_none());
    html! { <li><b>{ time }</b><small>{ details }</small>{ watch.on(send(run, Command::Watch(game))) }</li> }
}
