//! Phrases that more than one part of the site uses.

crate::language::phrases! {
    pub MENU: "Menu", "메뉴";
    pub NEW_GAME: "New game", "새 게임";
    pub HELP: "Rules and keys", "규칙과 단축키";
    pub CANCEL: "Cancel", "취소";
    pub PLACE: "row {0}, column {1}", "{0}행 {1}열";
}
