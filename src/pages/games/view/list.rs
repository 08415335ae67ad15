use language::phrases;
use yew::prelude::*;

use super::row::GameRow;
use crate::components::{Button, Look, Segmented};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::GameId;
use crate::pages::games::state::{List, Msg, Sort};
use crate::platform::page;

phrases! {
    LIST: "Games", "게임 목록";
    SORT: "Sort by", "정렬";
    DATE: "Date", "날짜";
    TIME: "Time", "시간";
    SPEED: "3BV/s", "3BV/s";
    SHOW_MORE: "Show more ({0} left)", "더 보기 ({0}개 남음)";
    SHOW_OPENINGS: "Show {0} abandoned {0|opening|openings}", "시작만 한 게임 {0}개 보기";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub list: List,
    /// The game whose row to scroll to at first.
    pub opened: Option<GameId>,
}

#[component]
pub fn GameList(&Props { ref list, opened }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    use_effect_with((), move |()| {
        if let Some(id) = opened {
            page::return_to(&format!("[data-id='{id}'] .open"));
        }
    });
    html! {
        <div class="game-list">
            if list.has_times {
                <Segmented label={lang.say(SORT)}>
                    for (sort, name) in Sort::ALL.into_iter().zip([DATE, TIME, SPEED]) {
                        <Button
                            look={Look::Segment} label={lang.say(name)} pressed={sort == list.sort}
                            on_press={send.on(Msg::Sort(sort))}
                        />
                    }
                </Segmented>
            }
            <ul class="games" aria-label={lang.say(LIST)}>
                for entry in list.games.iter().flatten() {
                    <GameRow
                        key={entry.id.0} {entry}
                        offers_race={list.sort == Sort::Time && entry.sets_a_time()}
                    />
                }
            </ul>
            if list.more > 0 {
                <Button
                    label={lang.fill(SHOW_MORE, &[&list.more])} on_press={send.on(Msg::ShowMore)}
                />
            }
            if list.folded > 0 {
                <Button
                    look={Look::Quiet} label={lang.fill(SHOW_OPENINGS, &[&list.folded])}
                    on_press={send.on(Msg::ShowOpenings)}
                />
            }
        </div>
    }
}
