use std::rc::Rc;

use language::phrases;
use yew::prelude::*;

use crate::components::{Button, Look, PageLink, Text, Tone};
use crate::hooks::use_language;
use crate::library::{Entry, Scoring};
use crate::pages::GameInfo;
use crate::pages::games::state::Msg;
use crate::platform::clock;
use crate::store::{Dispatch, GAME, Query};
use crate::words;

phrases! {
    REPLAY: "Replay", "다시 보기";
    UNFINISHED: "Unfinished", "진행 중";
    ASSISTED: "assisted", "도움받음";
    MOVES: "{0} {0|move|moves}", "{0}수";
    DELETE: "Delete: {0}", "삭제: {0}";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub entry: Rc<Entry>,
    pub send: Callback<Msg>,
}

/// One item in a list of games.
#[component]
pub fn KeptGame(Props { entry, send }: &Props) -> Html {
    let lang = use_language();
    let (id, summary, info) = (entry.id, &entry.summary, GameInfo::of(entry.kind));
    let mut level = (info.level)(lang, &summary.level);
    if let Some(day) = id.day() {
        level = format!("{level} {day}");
    }
    let date = clock::format_date(entry.played_at, lang.tag());
    let (result, tone) =
        if entry.is_finished() { (info.result)(&summary.level, summary.outcome) } else { (UNFINISHED, Tone::Neutral) };
    let verb = lang.say(if entry.is_finished() { REPLAY } else { words::CONTINUE });
    let mut length =
        if entry.kind.is_timed() { words::clock(summary.millis) } else { lang.fill(MOVES, &[&summary.moves]) };
    if summary.scoring == Scoring::Assisted {
        length = format!("{length}, {}", lang.say(ASSISTED));
    }
    let day = clock::format_day(entry.played_at, lang.tag());
    let which = format!("{level}, {date}");
    let thumbnail = (info.thumbnail)(entry);
    html! {
        <li>
            if let Some(thumbnail) = thumbnail {
                { thumbnail }
            } else {
                <svg class="miniature faded" aria-hidden="true"><use href="#icon-logo" /></svg>
            }
            <div class="about">
                <p><b>{ lang.say(info.name) }</b>{ " " }<span>{ level }</span></p>
                <p><span class="badge" data-tone={tone.name()}><Text value={lang.say(result)} /></span>{ " " }<Text value={format!("{length} · {day}")} /></p>
            </div>
            if entry.code.is_some() {
                <PageLink class="button quiet open" to={info.route} query={Query::default().with(GAME, id)}>
                    <Text value={verb} />
                    <span class="visually-hidden">{ format!(": {which}") }</span>
                </PageLink>
            } else {
                <button type="button" class="button quiet" aria-disabled="true" title={lang.say(words::NO_MOVES)}>{ verb }</button>
            }
            <Button look={Look::Icon} icon="bin" label={lang.fill(DELETE, &[&which])} on_press={send.on(Msg::Delete(id))} />
        </li>
    }
}
