use language::{Language, Phrase, phrases};
use yew::prelude::*;

use super::chart::Chart;
use super::{is_daily, short_time};
use crate::components::{Button, Facts, Look, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::Outcome;
use crate::pages::GameInfo;
use crate::pages::games::state::{Card, Figures, LossCauses, Msg};
use crate::words::hundredths;

phrases! {
    BEST_TIME: "Best time", "최고 기록";
    RECENT_TIME: "Recent time", "최근 평균 기록";
    BEST_SPEED: "Best 3BV/s", "최고 3BV/s";
    RECENT_SPEED: "Recent 3BV/s", "최근 평균 3BV/s";
    WIN_RATE: "Win rate", "승률";
    STREAK: "Win streak", "연승";
    OF_BEST: "{0} (best {1})", "{0} (최고 {1})";
    NO_TIMES:
        "No time counts yet. Win without help to set one.",
        "아직 기록이 없습니다. 도움 없이 이기면 기록이 남습니다.";
    LAST_WINS: "Your last {0} {0|win|wins}", "최근 {0}승";
    LAST_LOSSES: "Your last {0} losses", "최근 {0}패";
    LAST_LOSS: "Your last loss", "마지막 패배";
    MISTAKES: "{0} {0|mistake|mistakes}", "실수 {0}";
    BAD_LUCK: "{0} bad luck", "불운 {0}";
    UNJUDGED: "{0} not judged", "판정 없음 {0}";
    RESET: "Reset score", "점수 초기화";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figures: Figures,
    pub losses: Option<LossCauses>,
}

#[component]
pub fn LevelFigures(Props { figures, losses }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let Card {
        league,
        score,
        best_millis,
        ..
    } = &figures.card;
    let info = GameInfo::of(league.kind);
    html! {
        <section class="panel">
            <h2><Text value={(info.level)(lang, &league.level)} /></h2>
            <Facts
                facts={if league.kind.is_timed() { timed_facts(lang, figures) } else { tallies(&figures.card) }}
            />
            if league.kind.is_timed() && best_millis.is_none() {
                <p>{ lang.say(NO_TIMES) }</p>
            }
            if figures.recent.len() > 1 {
                <Chart
                    bars={figures.recent.clone()}
                    caption={lang.fill(LAST_WINS, &[&figures.recent.len()])}
                />
            }
            if let Some(tally) = *losses {
                { causes(lang, tally) }
            }
            if score.played() > 0 && !is_daily(league) {
                <Button
                    look={Look::Quiet} label={lang.say(RESET)} on_press={send.on(Msg::ResetScore)}
                />
            }
        </section>
    }
}

fn timed_facts(lang: Language, figures: &Figures) -> Vec<(&'static Phrase, String)> {
    let card = &figures.card;
    let time = |millis: Option<u32>| millis.map_or("–".into(), short_time);
    let mut facts = vec![
        (BEST_TIME, time(card.best_millis)),
        (RECENT_TIME, time(figures.recent_millis)),
        (BEST_SPEED, hundredths(card.best_speed)),
        (RECENT_SPEED, hundredths(figures.recent_speed)),
        (
            WIN_RATE,
            card.score
                .win_rate()
                .map_or("–".into(), |rate| format!("{rate}%")),
        ),
    ];
    // The daily board's streak is counted in days, on its calendar.
    if !is_daily(&card.league) {
        facts.push((
            STREAK,
            lang.fill(OF_BEST, &[&figures.streak, &figures.best_streak]),
        ));
    }
    facts
}

/// In the game's own words, such as "X won".
fn tallies(Card { league, score, .. }: &Card) -> Vec<(&'static Phrase, String)> {
    let result = GameInfo::of(league.kind).result;
    let tallies = [
        (Outcome::Won, score.won),
        (Outcome::Drawn, score.drawn),
        (Outcome::Lost, score.lost),
    ];
    tallies
        .into_iter()
        .map(|(outcome, count)| (result(&league.level, outcome).0, count.to_string()))
        .collect()
}

/// One bar, shared out among the causes of the losses.
fn causes(
    lang: Language,
    LossCauses {
        mistakes,
        bad_luck,
        unjudged,
    }: LossCauses,
) -> Html {
    let causes = [
        ("mistake", MISTAKES, mistakes),
        ("luck", BAD_LUCK, bad_luck),
        ("unjudged", UNJUDGED, unjudged),
    ];
    let named_causes = causes
        .into_iter()
        .filter(|&(class, _, count)| count > 0 || class != "unjudged");
    let caption = match mistakes + bad_luck + unjudged {
        1 => lang.say(LAST_LOSS).to_owned(),
        count => lang.fill(LAST_LOSSES, &[&count]),
    };
    html! {
        <figure class="causes">
            <figcaption><Text value={caption} /></figcaption>
            <div class="share-bar" aria-hidden="true">
                for (class, _, count) in causes {
                    <i {class} ~style={format!("flex-grow:{count}")} />
                }
            </div>
            <p>
                for (class, name, count) in named_causes {
                    <span {class}><Text value={lang.fill(name, &[&count])} />{ " " }</span>
                }
            </p>
        </figure>
    }
}
