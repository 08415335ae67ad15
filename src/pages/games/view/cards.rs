use language::{Language, phrases};
use yew::prelude::*;

use super::short_time;
use crate::components::Text;
use crate::hooks::{use_language, use_send};
use crate::library::{League, Score};
use crate::pages::GameInfo;
use crate::pages::games::state::{Card, Msg};

phrases! {
    LEVELS: "Levels", "난이도";
    ALL: "All games", "모든 게임";
    KEPT: "kept", "보관 중";
    WON_OF: "{0} won of {1}", "{1}전 {0}승";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cards: Vec<Card>,
    pub chosen: Option<League>,
    pub total: usize,
}

/// Each level's headline figure. A card also narrows the page to its level.
#[component]
pub fn Cards(
    Props {
        cards,
        chosen,
        total,
    }: &Props,
) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let card = |league: Option<&League>, [name, figure, detail]: [String; 3]| {
        let (is_chosen, msg) = (league == chosen.as_ref(), Msg::Choose(league.cloned()));
        html! {
            <button
                type="button" class="level-card" aria-pressed={is_chosen.to_string()}
                onclick={send.reform(move |_| msg.clone())}
            >
                <Text value={name} />
                { " " }
                <b><Text value={figure} /></b>
                { " " }
                <small><Text value={detail} /></small>
            </button>
        }
    };
    html! {
        <div class="level-cards" role="group" aria-label={lang.say(LEVELS)}>
            { card(None, [lang.say(ALL).into(), total.to_string(), lang.say(KEPT).into()]) }
            for level in cards {
                { card(Some(&level.league), lines(lang, level)) }
            }
        </div>
    }
}

fn lines(
    lang: Language,
    Card {
        league,
        score,
        best_millis,
        ..
    }: &Card,
) -> [String; 3] {
    let info = GameInfo::of(league.kind);
    let level = (info.level)(lang, &league.level);
    if league.kind.is_timed() {
        [
            level,
            best_millis.map_or("–".into(), short_time),
            lang.fill(WON_OF, &[&score.won, &score.played()]),
        ]
    } else {
        let Score { won, drawn, lost } = score;
        [
            level,
            format!("{won} – {drawn} – {lost}"),
            lang.say(info.name).into(),
        ]
    }
}
