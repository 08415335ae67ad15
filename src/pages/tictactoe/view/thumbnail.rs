use tictactoe::{Mark, Move, Position, Square, Variant};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    /// Shaded, so that neighbouring positions can be told apart.
    #[prop_or_default]
    pub last_move: Option<Move>,
}

/// A position in a few strokes, 90 units wide. Ultimate's open boards have a dot for each mark.
#[component]
pub fn Thumbnail(
    &Props {
        position,
        last_move,
    }: &Props,
) -> Html {
    let is_ultimate = position.variant() == Variant::Ultimate;
    let large = position.large();
    let centre =
        |square: Square| format!("M{} {}", 30 * square.column() + 15, 30 * square.row() + 15);
    let strokes = |mark: Mark, shape: &str| -> String {
        let squares = Square::all().filter(|&square| large.mark(square) == Some(mark));
        squares.map(|square| centre(square) + shape).collect()
    };
    let dots = |mark: Mark| -> String {
        let is_open = |mv: &Move| is_ultimate && large.mark(mv.board).is_none();
        let marked = Move::all()
            .filter(is_open)
            .filter(|mv| position.small(mv.board).mark(mv.square) == Some(mark));
        marked
            .map(|mv| format!("M{} {}h0", 10 * mv.column() + 5, 10 * mv.row() + 5))
            .collect()
    };
    let shade = last_move
        .map(|mv| centre(if is_ultimate { mv.board } else { mv.square }) + "m-15-15h30v30h-30z");
    let strikes = large
        .winning_lines()
        .map(|[from, _, to]| centre(from) + &centre(to).replace('M', "L"));
    html! {
        <svg class="miniature strokes" viewBox="0 0 90 90" aria-hidden="true">
            <path class="shade" d={shade} />
            <path class="lines" d="M30 3v84M60 3v84M3 30h84M3 60h84" />
            <path class="x" d={strokes(Mark::X, "m-8-8l16 16m0-16l-16 16")} />
            <path class="o" d={strokes(Mark::O, "m0-8a8 8 0 1 0 .01 0")} />
            <path class="x dots" d={dots(Mark::X)} />
            <path class="o dots" d={dots(Mark::O)} />
            <path
                class={classes!("struck", large.winner().map(colour))}
                d={strikes.collect::<String>()}
            />
        </svg>
    }
}

/// The class that gives a stroke the colour of this mark.
pub fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}
