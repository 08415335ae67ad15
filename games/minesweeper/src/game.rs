//! A board with its moves and its clock.

use std::rc::Rc;

use crate::clock::Clock;
use crate::{Board, CellId, Code, Config, Layout, Move, MoveKind, Phase, Rival};
use calendar::Day;

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Drawn at random on the first dig.
    Classic,
    /// Chosen on the first dig so that logic alone clears the board.
    NoGuess,
    /// Known beforehand: a link, a file, a retry or a rewind.
    Known,
}

/// What a game on a known board is played for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Ordinary,
    Daily(Day),
    /// A race, if it has a rival.
    Challenge(Option<Rc<Rival>>),
}

/// What the last move did, for sounds and announcements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move's number, from 1.
    pub number: usize,
    pub kind: MoveKind,
    pub cell: CellId,
    pub opened: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    // Shared, so that a tick of the clock copies nothing and the view can compare by pointer.
    pub(crate) board: Rc<Board>,
    pub(crate) moves: Rc<Vec<Move>>,
    pub(crate) mode: Mode,
    pub(crate) occasion: Occasion,
    pub(crate) seed: u64,
    /// A first dig that is promised to be safe, on a known board.
    pub(crate) start: Option<CellId>,
    pub(crate) clock: Clock,
    pub(crate) wasted_clicks: u32,
    pub(crate) assisted: bool,
    pub(crate) paused: bool,
    pub(crate) report: Option<Report>,
}

impl Game {
    /// A game whose mines are laid on the first dig, from `seed` if they are random.
    pub fn new(config: Config, mode: Mode, seed: u64) -> Self {
        Self {
            board: Rc::new(Board::new(config)),
            moves: Rc::default(),
            mode: if mode == Mode::Known {
                Mode::Classic
            } else {
                mode
            },
            occasion: Occasion::Ordinary,
            seed,
            start: None,
            clock: Clock::default(),
            wasted_clicks: 0,
            assisted: false,
            paused: false,
            report: None,
        }
    }

    /// A game on this exact layout, with no protection for the first dig.
    pub fn on_layout(layout: Rc<Layout>) -> Self {
        let blank = Self::new(layout.config(), Mode::Classic, 0);
        Self {
            board: Rc::new(Board::with_layout(layout)),
            mode: Mode::Known,
            ..blank
        }
    }

    /// The same layout, all covered, with the cell that this game started from.
    pub fn retry(&self) -> Option<Self> {
        let occasion = self.occasion_of_retry();
        Some(Self {
            start: self.starting_cell(),
            occasion,
            ..Self::on_layout(self.layout()?.clone())
        })
    }

    /// A challenge stays one, but a daily board has only one attempt that counts.
    pub(crate) fn occasion_of_retry(&self) -> Occasion {
        if self.day().is_some() {
            Occasion::Ordinary
        } else {
            self.occasion.clone()
        }
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.board
    }

    /// `None` until the mines are laid.
    pub fn layout(&self) -> Option<&Rc<Layout>> {
        self.board.layout()
    }

    /// A cell with its mine, if any. For what the player may see, ask [`Board::face`].
    pub fn code(&self, cell: CellId) -> Option<Code> {
        self.board.code(cell)
    }

    pub fn config(&self) -> Config {
        self.board.config()
    }

    pub fn phase(&self) -> Phase {
        self.board.phase()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    /// The day whose daily board this is.
    pub fn day(&self) -> Option<Day> {
        match self.occasion {
            Occasion::Daily(day) => Some(day),
            Occasion::Ordinary | Occasion::Challenge(_) => None,
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// `None` until a move is made: a loaded game has nothing to report.
    pub fn report(&self) -> Option<Report> {
        self.report
    }

    /// The first dig that a known board promises to be safe, whatever was dug since.
    pub fn promised_start(&self) -> Option<CellId> {
        self.start
    }

    /// A safe cell to begin with: the one promised, or else the first that was dug.
    pub fn starting_cell(&self) -> Option<CellId> {
        let first_dig = || {
            Some(
                self.moves
                    .iter()
                    .find(|step| step.kind == MoveKind::Dig)?
                    .cell,
            )
        };
        self.start
            .or_else(first_dig)
            .filter(|&cell| !self.is_mine(cell))
    }

    /// Where to begin, if the game has not begun and promises a safe first dig.
    pub fn suggested_first_dig(&self) -> Option<CellId> {
        match self.mode {
            _ if self.phase() != Phase::Ready => None,
            Mode::Known => self.starting_cell(),
            // Near a corner, yet far enough in for a large opening.
            Mode::Classic | Mode::NoGuess => Some(self.config().size().nearest(3, 3)),
        }
    }

    /// Milliseconds on the clock.
    pub fn elapsed(&self) -> u32 {
        self.clock.elapsed()
    }

    /// This game with its clock moved forward to `millis`, if it is being played and reads less.
    pub fn with_clock_at_least(mut self, millis: u32) -> Self {
        if self.phase() == Phase::Playing {
            self.clock.advance_to(millis);
        }
        self
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the player had a hint or the odds, or could have known where the mines are: by
    /// playing on from a rewind, trying again, or sharing the board.
    pub fn had_help(&self) -> bool {
        self.assisted
    }

    /// Whether the player has made a move and has yet to win or lose.
    pub fn is_in_progress(&self) -> bool {
        !self.moves.is_empty() && !self.phase().is_over()
    }

    /// Whether the first dig must come as [`LayMines`](crate::Action::LayMines).
    pub fn needs_layout(&self) -> bool {
        self.mode == Mode::NoGuess && self.layout().is_none()
    }

    pub(crate) fn is_mine(&self, cell: CellId) -> bool {
        self.code(cell).is_some_and(Code::is_mine)
    }
}
