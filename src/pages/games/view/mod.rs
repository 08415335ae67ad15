mod import;
mod kept_game;
mod scores;
mod undo;

use language::phrases;
use yew::prelude::*;

use self::kept_game::KeptGame;
use self::scores::Scores;
use self::undo::UndoBar;
use super::state::{Msg, State};
use crate::components::{Alert, Button, FileButton, Look, Segmented, Text};
use crate::hooks::use_language;
use crate::pages::GAMES;
use crate::store::{Dispatch, use_store};
use crate::words;

phrases! {
    LIST: "Games", "게임 목록";
    FILTER: "Filter", "필터";
    ALL: "All", "전체";
    NONE_YET: "Nothing here yet. Every game is kept from its first move.", "아직 게임이 없습니다. 모든 게임은 첫 수부터 보관됩니다.";
    SHOW_MORE: "Show more ({0} left)", "더 보기 ({0}개 남음)";
    EXPORT: "Export", "내보내기";
    IMPORT: "Import", "가져오기";
    WHERE: "Games are kept in this browser only. Export makes a backup that takes them anywhere.", "게임은 이 브라우저에만 보관됩니다. 내보내기로 백업하면 어디든 옮길 수 있습니다.";
}

#[component]
pub fn Page() -> Html {
    let lang = use_language();
    let (state, send) = use_store::<State>();
    let (news, problem) = import::report(lang, &state.import);
    let filters = [(None, ALL)].into_iter().chain(GAMES.map(|game| (Some(game.kind), game.name)));
    html! {
        <div class="library">
            <h1>{ lang.say(words::YOUR_GAMES) }</h1>
            <p>{ lang.say(WHERE) }</p>
            <div class="field-row">
                <Segmented label={lang.say(FILTER)}>
                    for (filter, name) in filters {
                        <Button
                            look={Look::Segment} label={lang.say(name)} pressed={filter == state.filter}
                            on_press={send.on(Msg::Filter(filter))}
                        />
                    }
                </Segmented>
                <div class="buttons">
                    <Button icon="trophy" label={lang.say(scores::SCORES)} on_press={send.on(Msg::ShowScores)} />
                    <Button icon="download" label={lang.say(EXPORT)} on_press={send.on(Msg::Export)} />
                    <FileButton label={lang.say(IMPORT)} on_file={send.reform(Msg::Import)} />
                </div>
            </div>
            <div class="import">
                <p aria-live="polite"><Text value={news} /></p>
                if !problem.is_empty() {
                    <Alert message={problem} on_dismiss={send.on(Msg::DismissImport)} />
                }
            </div>
            <ul class="games" aria-label={lang.say(LIST)}>
                for entry in &state.games {
                    <KeptGame key={entry.id.0} {entry} send={send.clone()} />
                }
            </ul>
            if state.games.is_empty() {
                <p class="nothing">{ lang.say(NONE_YET) }</p>
            }
            if state.more > 0 {
                <Button label={lang.fill(SHOW_MORE, &[&state.more])} on_press={send.on(Msg::ShowMore)} />
            }
            if let Some(scores) = &state.scores {
                <Scores scores={scores.clone()} undos={state.undos.clone()} {send} />
            } else {
                <UndoBar undos={state.undos.clone()} {send} />
            }
        </div>
    }
}
