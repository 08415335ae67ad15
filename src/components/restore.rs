use language::phrases;
use yew::prelude::*;

use super::{Announcement, Button};
use crate::hooks::use_language;
use crate::library::GameId;

phrases! {
    RESTORE: "Restore", "되돌아가기";
    KEPT:
        "Your unfinished game is kept. Restore goes back to it.",
        "하던 게임은 보관했습니다. ‘되돌아가기’로 이어 할 수 있습니다.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offer: Option<GameId>,
    pub on_restore: Callback<()>,
}

/// The brief way back to a game that was left unfinished. The page keeps a place free for it.
#[component]
pub fn Restore(props: &Props) -> Html {
    let lang = use_language();
    html! {
        <div class="restore">
            // Keyed, so that the second half of a double click cannot swap the games back.
            if let Some(id) = props.offer {
                <Button key={id.0} label={lang.say(RESTORE)} on_press={&props.on_restore} />
            }
            <Announcement words={if props.offer.is_some() { lang.say(KEPT) } else { "" }} />
        </div>
    }
}
