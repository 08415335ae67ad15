//! The moves of the current line, with the other branches where they fork.

use tictactoe::{History, NodeId, Square};
use yew::prelude::*;

use super::text;
use crate::language::{Language, phrases};

phrases! {
    GO_TO_START: "Go to game start", "게임 처음으로 이동";
    GO_TO_MOVE: "Go to move #{0}", "{0}번째 수로 이동";
    BRANCH: "Other branch at move {0}: {1}", "{0}번째 수의 다른 갈래: {1}";
}

pub struct MoveList<'a> {
    pub lang: Language,
    pub history: &'a History,
    pub analysis: bool,
    pub on_jump: Callback<NodeId>,
}

impl MoveList<'_> {
    pub fn view(&self, reversed: bool) -> Html {
        let mut items: Vec<Html> =
            self.history.line().enumerate().map(|(number, node)| self.item(number, node)).collect();
        if reversed {
            items.reverse();
        }
        html! { <ol class="moves">{ for items }</ol> }
    }

    fn item(&self, number: usize, node: NodeId) -> Html {
        let (lang, history) = (self.lang, self.history);
        let title = if number == 0 { lang.say(GO_TO_START).into() } else { lang.fill(GO_TO_MOVE, &[&number]) };
        let blunder = history.blunder_at(node).filter(|_| self.analysis);
        let branches = history.alternatives(node).map(|other| {
            let label = lang.fill(BRANCH, &[&number, &describe(lang, history, other)]);
            html! {
                <button
                    type="button" class="branch" title={label.clone()} aria-label={label}
                    onclick={self.jump(other)}
                >
                    { self.thumbnail(other) }
                </button>
            }
        });
        html! {
            <li key={number}>
                <button
                    type="button" class="move" aria-current={(node == history.current()).then_some("step")}
                    onclick={self.jump(node)}
                >
                    { self.thumbnail(node) }
                    <b>{ title }</b>{ " " }
                    <small>
                        { describe(lang, history, node) }
                        if let Some(blunder) = blunder {
                            <em>{ " · " }{ text::blunder(lang, blunder) }</em>
                        }
                    </small>
                </button>
                <>{ for branches }</>
            </li>
        }
    }

    fn jump(&self, node: NodeId) -> Callback<MouseEvent> {
        self.on_jump.reform(move |_| node)
    }

    /// Nine dots, with the square that was played picked out.
    fn thumbnail(&self, node: NodeId) -> Html {
        let dots = |wanted: &dyn Fn(Square) -> bool| -> String {
            Square::all()
                .filter(|&square| wanted(square))
                .map(|square| format!("M{} {}h0", square.column(), square.row()))
                .collect()
        };
        let played = self.history.square_at(node);
        let mark = played.and_then(|square| self.history.board_at(node).mark(square));
        html! {
            <svg class="thumbnail" viewBox="-0.5 -0.5 3 3" aria-hidden="true">
                <path d={dots(&|_| true)} />
                <path
                    class={if mark == Some(tictactoe::Mark::O) { "o" } else { "x" }}
                    d={dots(&|square| Some(square) == played)}
                />
            </svg>
        }
    }
}

/// The move that led to `node`, such as "X, row 1, column 2". Empty for the start.
pub fn describe(lang: Language, history: &History, node: NodeId) -> String {
    let words =
        |square| Some(format!("{}, {}", history.board_at(node).mark(square)?.letter(), text::place(lang, square)));
    history.square_at(node).and_then(words).unwrap_or_default()
}
