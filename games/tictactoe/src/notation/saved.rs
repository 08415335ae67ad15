//! A game with its players, as it is stored.

use crate::{Game, History, Level, Mark, Players, Variant};

const ULTIMATE_PREFIX: &str = "ultimate ";

impl Game {
    /// The players, the move being shown and every line, such as `"perfect X 2 408,41"`.
    ///
    /// Ultimate's lines are too long to spell out each from the start, so it stores its
    /// [tree](History::to_tree): `"ultimate strong X 2-1-0-4440"`.
    pub fn encode(&self) -> String {
        let opponent = self.players().key_in(self.variant());
        let side = self.players().person().unwrap_or(Mark::X).letter();
        match self.variant() {
            Variant::Classic => format!("{opponent} {side} {}", write_lines(self.history())),
            Variant::Ultimate => format!(
                "{ULTIMATE_PREFIX}{opponent} {side} {}",
                self.history().to_tree()
            ),
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (variant, text) = match text.strip_prefix(ULTIMATE_PREFIX) {
            Some(rest) => (Variant::Ultimate, rest),
            None => (Variant::Classic, text),
        };
        let mut fields = text.splitn(3, ' ');
        let players = read_players(variant, fields.next()?, fields.next()?)?;
        let history = match variant {
            Variant::Classic => read_lines(fields.next()?)?,
            Variant::Ultimate => History::from_tree(variant, fields.next()?).ok()?,
        };
        Some(Self::new(players, history))
    }
}

fn read_players(variant: Variant, opponent: &str, side: &str) -> Option<Players> {
    let person = match side {
        "X" => Mark::X,
        "O" => Mark::O,
        _ => return None,
    };
    match Level::from_key_in(variant, opponent) {
        Some(level) => Some(Players::Computer { level, person }),
        None if opponent == Players::TwoPeople.key() => Some(Players::TwoPeople),
        None => None,
    }
}

/// Reading plays the lines in turn, so their order is that of the tree's rows, and the last is the
/// one followed. If the followed line has another row, it is written a second time at the end.
fn write_lines(history: &History) -> String {
    let mut ends: Vec<_> = history.leaves().collect();
    if ends.last() != Some(&history.end()) {
        ends.push(history.end());
    }
    let lines: Vec<_> = ends.into_iter().map(|end| history.moves_to(end)).collect();
    format!("{} {}", history.position().moves_played(), lines.join(","))
}

fn read_lines(text: &str) -> Option<History> {
    let (shown, lines) = text.split_once(' ')?;
    let shown = shown.parse().ok()?;
    let mut history = History::default();
    for line in lines.split(',') {
        history.go_to_move(0);
        history.play_line(line).ok()?;
    }
    history.go_to_move(shown);
    Some(history)
}
