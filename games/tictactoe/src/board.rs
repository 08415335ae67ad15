//! One position, and the rule that leads from it to the next.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

/// One of the nine squares, numbered 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    pub fn new(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / 3
    }

    pub fn column(self) -> usize {
        self.index() % 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Mark),
    Won(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the square is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

const LINES: [[u8; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A position that legal play can reach. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Option<Mark>; 9]);

impl Board {
    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.0[square.index()]
    }

    pub fn moves_played(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn status(&self) -> Status {
        let played = self.moves_played();
        let next = if played.is_multiple_of(2) { Mark::X } else { Mark::O };
        if self.winning_lines().next().is_some() {
            Status::Won(next.other())
        } else if played == 9 {
            Status::Draw
        } else {
            Status::Turn(next)
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::Turn(_))
    }

    /// Every completed line: one move can complete two.
    pub fn winning_lines(&self) -> impl Iterator<Item = [Square; 3]> {
        LINES
            .iter()
            .map(|line| line.map(Square))
            .filter(|&[a, b, c]| self.mark(a).is_some() && self.mark(a) == self.mark(b) && self.mark(a) == self.mark(c))
    }

    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let Status::Turn(mark) = self.status() else {
            return Err(IllegalMove::GameOver);
        };
        if self.mark(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        Ok(self.with(square, mark))
    }

    /// Each legal move with the position it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Square, Self)> {
        Square::all().filter_map(|square| Some((square, self.play(square).ok()?)))
    }

    /// Whether `mark` would have a line if it took this empty square, whoever is to move.
    pub(crate) fn completes_line(&self, square: Square, mark: Mark) -> bool {
        self.with(square, mark).winning_lines().next().is_some()
    }

    fn with(mut self, square: Square, mark: Mark) -> Self {
        self.0[square.index()] = Some(mark);
        self
    }
}
