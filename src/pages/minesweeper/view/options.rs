use yew::prelude::*;

use super::words;
use crate::components::{Button, Dialog, Look, Segmented, Switch};
use crate::hooks::use_language;
use crate::language::phrases;
use crate::library::{CellSize, Prefs};
use crate::pages::minesweeper::state::{Msg, UiMsg};
use crate::store::{Dispatch, use_send};

phrases! {
    QUESTION_MARKS: "Question marks", "물음표 사용";
    CELL_SIZE: "Cell size", "칸 크기";
    AUTO: "Auto", "자동";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prefs: Prefs,
    pub on_close: Callback<()>,
}

#[component]
pub fn Options(&Props { prefs, ref on_close }: &Props) -> Html {
    let lang = use_language();
    let send = use_send::<Msg>();
    let sizes = [20, 32, 44, 56].map(|pixels| (CellSize::Pixels(pixels), pixels.to_string()));
    html! {
        <Dialog title={lang.say(words::OPTIONS)} {on_close}>
            <Switch
                label={lang.say(QUESTION_MARKS)} on={prefs.question_marks}
                on_toggle={send.on(UiMsg::SetPrefs(Prefs { question_marks: !prefs.question_marks, ..prefs }))}
            />
            <Segmented label={lang.say(CELL_SIZE)} captioned=true>
                for (cell_size, label) in [(CellSize::Fit, lang.say(AUTO).to_owned())].into_iter().chain(sizes) {
                    <Button
                        look={Look::Segment} {label} pressed={cell_size == prefs.cell_size}
                        on_press={send.on(UiMsg::SetPrefs(Prefs { cell_size, ..prefs }))}
                    />
                }
            </Segmented>
        </Dialog>
    }
}
