//! From a mouse's buttons to moves, as the classic programs have it.

use std::rc::Rc;

use crate::clock::Clock;
use crate::formats::FormatError;
use crate::{Board, CellId, Face, Game, Layout, Move, MoveKind, Phase};

#[derive(Clone, Copy)]
pub enum Event {
    LeftDown,
    /// With Shift, which makes the click a chord.
    ShiftLeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleUp,
    /// A flag from before the recording began.
    Flag,
}

impl Event {
    /// RMV and EVF number the buttons alike. A move, and pressing the middle button, do nothing.
    pub fn numbered(code: u8) -> Option<Self> {
        match code {
            2 => Some(Self::LeftDown),
            3 => Some(Self::LeftUp),
            4 => Some(Self::RightDown),
            5 => Some(Self::RightUp),
            7 => Some(Self::MiddleUp),
            _ => None,
        }
    }
}

/// When an event came, and where: in pixels from the board's corner.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub millis: u32,
    pub x: i32,
    pub y: i32,
}

pub struct Mouse {
    layout: Rc<Layout>,
    board: Board,
    moves: Vec<Move>,
    cell_pixels: u8,
    question_marks: bool,
    pub is_left_down: bool,
    pub is_right_down: bool,
    /// What letting go of the left button alone would do. Nothing, once the right has joined in.
    left_click: Option<MoveKind>,
    /// The first dig and its time, from which the clock runs.
    start: Option<(CellId, u32)>,
}

impl Mouse {
    pub fn new(layout: Layout, cell_pixels: u8, question_marks: bool) -> Self {
        let layout = Rc::new(layout);
        Self {
            board: Board::with_layout(layout.clone()),
            layout,
            moves: Vec::new(),
            cell_pixels,
            question_marks,
            is_left_down: false,
            is_right_down: false,
            left_click: None,
            start: None,
        }
    }

    pub fn handle(&mut self, event: Event, spot: Spot) {
        let are_both_down = self.is_left_down && self.is_right_down;
        match event {
            Event::LeftDown | Event::ShiftLeftDown => {
                let kind = if matches!(event, Event::LeftDown) {
                    MoveKind::Dig
                } else {
                    MoveKind::Chord
                };
                self.left_click = Some(kind).filter(|_| !self.is_right_down);
                self.is_left_down = true;
            }
            Event::RightDown => {
                if !self.is_left_down && !self.is_right_down {
                    self.mark(spot);
                }
                self.left_click = None;
                self.is_right_down = true;
            }
            Event::LeftUp => {
                if let Some(kind) = self
                    .left_click
                    .take()
                    .or(are_both_down.then_some(MoveKind::Chord))
                {
                    self.play(kind, spot);
                }
                self.is_left_down = false;
            }
            Event::RightUp => {
                if are_both_down {
                    self.play(MoveKind::Chord, spot);
                }
                self.is_right_down = false;
            }
            Event::MiddleUp => self.play(MoveKind::Chord, spot),
            Event::Flag => self.play(MoveKind::Flag, spot),
        }
    }

    /// When the game was won or lost, by the file's own clock.
    pub fn ended_at(&self) -> Option<u32> {
        let (_, start) = self.start.filter(|_| self.board.phase().is_over())?;
        Some(start.saturating_add(self.moves.last()?.at))
    }

    /// `claims_win` is the file's own word. If our rules disagree, it was played by others.
    pub fn finish(self, claims_win: bool) -> Result<Game, FormatError> {
        let (first_dig, _) = self.start.ok_or(FormatError::OtherRules)?;
        if claims_win && self.board.phase() != Phase::Won {
            return Err(FormatError::OtherRules);
        }
        Ok(Game {
            clock: Clock::stopped_at(self.moves.last().map_or(0, |last| last.at)),
            board: Rc::new(self.board),
            moves: Rc::new(self.moves),
            // Those programs protect the first dig, so it is not judged as a guess.
            start: Some(first_dig).filter(|&cell| !self.layout.is_mine(cell)),
            ..Game::on_layout(self.layout)
        })
    }

    fn mark(&mut self, spot: Spot) {
        let kind = match self.cell_at(spot).map(|cell| self.board.face(cell)) {
            Some(Face::Covered) => MoveKind::Flag,
            Some(Face::Flag) if self.question_marks => MoveKind::Question,
            _ => MoveKind::Unmark,
        };
        self.play(kind, spot);
    }

    /// A click that misses the board or does nothing is no move.
    fn play(&mut self, kind: MoveKind, spot: Spot) {
        let Some(cell) = self.cell_at(spot) else {
            return;
        };
        if self.board.play(kind, cell).is_err() {
            return;
        }
        if kind == MoveKind::Dig {
            self.start.get_or_insert((cell, spot.millis));
        }
        let at = self
            .start
            .map_or(0, |(_, start)| spot.millis.saturating_sub(start));
        self.moves.push(Move {
            kind,
            cell,
            at: at.max(self.moves.last().map_or(0, |last| last.at)),
        });
    }

    fn cell_at(&self, spot: Spot) -> Option<CellId> {
        let cells = |pixels: i32| {
            usize::try_from(pixels)
                .ok()?
                .checked_div(self.cell_pixels.into())
        };
        self.board.size().cell(cells(spot.x)?, cells(spot.y)?)
    }
}
