use gloo::timers::callback::Timeout;
use language::{Language, phrases};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::components::{Button, Dialog, Icon, Look, PageLink, Segmented, Switch};
use crate::hooks::{SendExt, use_language, use_site_context};
use crate::library::{CellSize, Kind, Prefs, Theme};
use crate::route::Route;
use crate::site::state::{self, Msg};
use crate::store::Query;
use crate::words;

phrases! {
    pub SETTINGS: "Settings", "설정";
    THEME: "Theme", "테마";
    SYSTEM: "System", "시스템";
    LIGHT: "Light", "밝게";
    DARK: "Dark", "어둡게";
    LANGUAGE: "Language", "언어";
    SOUND: "Sound", "소리";
    RESULT_LINE: "Results as a line", "결과를 한 줄로 보기";
    QUESTION_MARKS: "Question marks", "물음표 사용";
    ZOOM: "Zoom", "확대";
    FIT: "Fit", "맞춤";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prefs: Prefs,
    pub theme: Theme,
    pub embedded: bool,
    /// The game on show, whose options come first.
    pub kind: Option<Kind>,
    pub send: Callback<Msg>,
}

#[component]
pub fn Settings(
    &Props {
        prefs,
        theme,
        embedded,
        kind,
        ref send,
    }: &Props,
) -> Html {
    let lang = use_language();
    let is_muted = prefs.is_muted(embedded);
    let mut switches = vec![
        (SOUND, !is_muted, prefs.with_muted(!is_muted, embedded)),
        (
            RESULT_LINE,
            prefs.result_line,
            Prefs {
                result_line: !prefs.result_line,
                ..prefs
            },
        ),
    ];
    let is_minesweeper = kind == Some(Kind::Minesweeper);
    if is_minesweeper {
        switches.insert(
            0,
            (
                QUESTION_MARKS,
                prefs.question_marks,
                Prefs {
                    question_marks: !prefs.question_marks,
                    ..prefs
                },
            ),
        );
    }
    // A board that fits itself has no size in the preferences, so the slider starts from the size
    // on the screen.
    let board = use_site_context().board;
    let fitted = use_state_eq(|| None);
    use_effect_with(prefs.zoom(embedded), {
        let fitted = fitted.setter();
        move |_| {
            // Once the board has been drawn at its new size.
            let read = move || {
                fitted.set(
                    board
                        .cast::<Element>()
                        .and_then(|board| board.get_attribute("data-cell")),
                )
            };
            let timeout = Timeout::new(0, read);
            move || drop(timeout)
        }
    });
    let cell = match prefs.zoom(embedded) {
        CellSize::Pixels(pixels) => Some(pixels.to_string()),
        CellSize::Fit => (*fitted).clone(),
    };
    let on_zoom = send.reform(move |event: InputEvent| {
        let pixels = event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as u8;
        Msg::SetPrefs(prefs.with_zoom(CellSize::Pixels(pixels), embedded))
    });
    html! {
        <Dialog title={lang.say(SETTINGS)} class="settings" on_close={send.on(Msg::CloseDialog)}>
            for (name, on, toggled) in switches {
                <Switch label={lang.say(name)} {on} on_toggle={send.on(Msg::SetPrefs(toggled))} />
            }
            if is_minesweeper {
                <div class="field-row">
                    <span>{ lang.say(ZOOM) }</span>
                    <input
                        type="range" min={CellSize::SMALLEST.to_string()}
                        max={CellSize::LARGEST.to_string()} value={cell} aria-label={lang.say(ZOOM)}
                        oninput={on_zoom}
                    />
                    <Button
                        label={lang.say(FIT)} pressed={prefs.zoom(embedded) == CellSize::Fit}
                        on_press={send.on(Msg::SetPrefs(prefs.with_zoom(CellSize::Fit, embedded)))}
                    />
                </div>
            }
            <Segmented label={lang.say(THEME)} captioned=true>
                for (choice, name) in [(Theme::System, SYSTEM), (Theme::Light, LIGHT), (Theme::Dark, DARK)] {
                    <Button
                        look={Look::Segment} label={lang.say(name)} pressed={choice == theme}
                        on_press={send.on(Msg::SetTheme(choice))}
                    />
                }
            </Segmented>
            <Segmented label={lang.say(LANGUAGE)} captioned=true>
                for choice in Language::ALL {
                    <Button
                        look={Look::Segment} label={choice.own_name()} pressed={choice == lang}
                        on_press={send.on(Msg::SetLanguage(choice))}
                    />
                }
            </Segmented>
            <div class="buttons">
                if kind.is_some() {
                    <Button
                        look={Look::Quiet} icon="help" label={lang.say(words::RULES)}
                        on_press={send.on(Msg::Show(state::Dialog::Rules))}
                    />
                }
                if is_minesweeper {
                    <PageLink
                        class="button quiet" to={Route::Minesweeper}
                        query={Query::default().with("show", "records")}
                        on_follow={send.on(Msg::CloseDialog)}
                    >
                        <Icon name="trophy" />
                        { lang.say(words::RECORDS) }
                    </PageLink>
                }
                <PageLink
                    class="button quiet" to={Route::Games} on_follow={send.on(Msg::CloseDialog)}
                >
                    <Icon name="history" />
                    { lang.say(words::YOUR_GAMES) }
                </PageLink>
            </div>
        </Dialog>
    }
}
