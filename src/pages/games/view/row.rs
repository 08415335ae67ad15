use std::rc::Rc;

use language::{Language, Phrase, phrases};
use yew::prelude::*;

use super::short_time;
use crate::components::{Button, Icon, Look, PageLink, Text, Tone};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::{Entry, Kind, Scoring};
use crate::pages::GameInfo;
use crate::pages::games::state::Msg;
use crate::pages::minesweeper::state::link;
use crate::platform::clock;
use crate::store::Query;
use crate::words;

phrases! {
    REPLAY: "Replay", "다시 보기";
    MOVES: "{0} {0|move|moves}", "{0}수";
    RACE_AGAINST: "Race against {0}", "{0} 기록과 대결";
    DELETE: "Delete: {0}", "삭제: {0}";
}

const NO_BREAK_SPACE: &str = "\u{a0}";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub entry: Rc<Entry>,
    pub offers_race: bool,
}

/// One game. The whole row opens it.
#[component]
pub fn GameRow(Props { entry, offers_race }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let (id, summary, info) = (entry.id, &entry.summary, GameInfo::of(entry.kind));
    let glance = (info.glance)(entry);
    let title = title(lang, entry);
    let date = clock::format_date(entry.played_at, lang.tag());
    let which = format!("{title}, {date}");
    let assisted = (summary.scoring == Scoring::Assisted).then_some(words::ASSISTED);
    let note = glance.as_ref().and_then(|glance| glance.note).or(assisted);
    let note = note.map(|note| lang.say(note).replace(' ', NO_BREAK_SPACE));
    let about: Vec<String> = [date].into_iter().chain(note).collect();
    let result = glance.as_ref().and_then(|glance| glance.result);
    let (result, tone) = match result {
        Some(result) => result,
        None if entry.is_finished() => (info.result)(&summary.level, summary.outcome),
        None => (words::CONTINUE, Tone::Neutral),
    };
    let (headline, detail) = outcome(lang, entry, result);
    let verb = lang.say(if entry.is_finished() {
        REPLAY
    } else {
        words::CONTINUE
    });
    html! {
        <li data-id={id.to_string()} class={offers_race.then_some("offers-race")}>
            if let Some(glance) = glance {
                { glance.picture }
            } else {
                <svg class="miniature faded" aria-hidden="true"><use href="#icon-logo" /></svg>
            }
            <p class="about">
                <b><Text value={title} /></b>
                { " " }
                <Text value={about.join(" · ")} />
                { " " }
            </p>
            <p class="outcome" data-tone={tone.name()}>
                <b><Text value={headline} /></b>{ " " }<Text value={detail} />{ " " }
            </p>
            if entry.game_code.is_some() {
                <PageLink
                    class="open" to={info.route} query={Query::kept_game(id)}
                    on_follow={send.on(Msg::Open(id))}
                >
                    <span class="visually-hidden">{ format!("{verb}: {which}") }</span>
                </PageLink>
            } else {
                <button
                    type="button" class="open" aria-disabled="true"
                    aria-label={format!("{verb}: {which}")} title={lang.say(words::NO_MOVES)}
                />
            }
            if *offers_race && entry.game_code.is_some() {
                <PageLink
                    class="icon-button" to={info.route} query={link::race(id)}
                    on_follow={send.on(Msg::Open(id))}
                >
                    <Icon name="stopwatch" />
                    <span class="visually-hidden">
                        { lang.fill(RACE_AGAINST, &[&short_time(summary.millis)]) }
                    </span>
                </PageLink>
            }
            <Button
                look={Look::Icon} icon="bin" label={lang.fill(DELETE, &[&which])}
                on_press={send.on(Msg::Delete(id))}
            />
        </li>
    }
}

/// Such as "Expert" or "Tic-tac-toe · Easy".
fn title(lang: Language, entry: &Entry) -> String {
    let info = GameInfo::of(entry.kind);
    let level = (info.level)(lang, &entry.summary.level);
    match entry.id.day() {
        Some(day) => format!("{level} {day}"),
        // Its levels' names say which game it is.
        None if entry.kind == Kind::Minesweeper => level,
        None => format!("{} · {level}", lang.say(info.name)),
    }
}

/// Such as "Won 0:38.41" over "2.10 3BV/s", or "X won" over "5 moves".
fn outcome(lang: Language, entry: &Entry, result: &'static Phrase) -> (String, String) {
    let (words, time) = (
        lang.say(result).to_owned(),
        short_time(entry.summary.millis),
    );
    if !entry.kind.is_timed() {
        (words, lang.fill(MOVES, &[&entry.summary.moves]))
    } else if result == words::WON {
        (
            format!("{words} {time}"),
            lang.fill(words::SPEED, &[&words::hundredths(entry.speed())]),
        )
    } else {
        (words, time)
    }
}
