//! A history with its players: who may move, and when.

use crate::{History, Level, Mark, NodeId, Square, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    TwoPeople,
    Computer {
        level: Level,
        /// The side that the person plays.
        person: Mark,
    },
}

impl Players {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::TwoPeople => None,
            Self::Computer { level, .. } => Some(level),
        }
    }

    /// The person's side against the computer.
    pub fn person(self) -> Option<Mark> {
        match self {
            Self::TwoPeople => None,
            Self::Computer { person, .. } => Some(person),
        }
    }

    /// The kind of opponent, as saved games and scores name it.
    pub fn key(self) -> &'static str {
        self.level().map_or("friend", Level::key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Game),
    Play(Square),
    PlayComputer { seed: u64 },
    GoTo(NodeId),
    GoToMove(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    players: Players,
    history: History,
    /// The current position was reached by a move, not by a jump.
    just_moved: bool,
    just_ended: bool,
}

impl Game {
    pub fn new(players: Players, history: History) -> Self {
        Self { players, history, just_moved: false, just_ended: false }
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Whether a person has moved, on any line.
    pub fn has_begun(&self) -> bool {
        self.history.goes_beyond(self.opening_moves())
    }

    /// Whether a person has moved and some line is still to be finished.
    pub fn is_in_progress(&self) -> bool {
        let end = self.history.line().last().map(|node| self.history.board_at(node));
        end.is_some_and(|end| end.moves_played() > self.opening_moves() && !end.is_over())
    }

    pub fn is_persons_turn(&self) -> bool {
        matches!(self.history.board().status(), Status::Turn(mark)
            if self.players.person().is_none_or(|person| person == mark))
    }

    /// Whether the computer owes a move. It owes none to someone who is looking at the past.
    pub fn awaits_computer(&self) -> bool {
        let in_the_present = self.just_moved || self.history.next_square().is_none();
        in_the_present && !self.history.board().is_over() && !self.is_persons_turn()
    }

    /// Whether the last action was a move that reached an ending for the first time.
    pub fn just_ended(&self) -> bool {
        self.just_ended
    }

    /// Whether that ending counts in the score. Only a game's first does: the rest are hindsight.
    pub fn just_scored(&self) -> bool {
        self.just_ended && self.history.endings() == 1
    }

    /// The game after `action`, or `None` if the action does not fit.
    pub fn reduce(&self, action: Action) -> Option<Self> {
        match action {
            Action::Start(game) => Some(Self::new(game.players, game.history)),
            Action::Play(square) if self.is_persons_turn() => self.play(square),
            Action::PlayComputer { seed } if self.awaits_computer() => {
                let choose = || self.players.level()?.choose(&self.history.board(), seed);
                self.play(self.history.next_square().or_else(choose)?)
            }
            Action::Play(_) | Action::PlayComputer { .. } => None,
            Action::GoTo(node) => Some(self.jump(|history| history.go_to(node))),
            Action::GoToMove(number) => Some(self.jump(|history| history.go_to_move(number))),
        }
    }

    /// How many moves the computer makes before the person's first.
    fn opening_moves(&self) -> usize {
        usize::from(self.players.person() == Some(Mark::O))
    }

    fn play(&self, square: Square) -> Option<Self> {
        let mut history = self.history.clone();
        history.play(square).ok()?;
        let just_ended = history.endings() > self.history.endings();
        Some(Self { players: self.players, history, just_moved: true, just_ended })
    }

    fn jump(&self, go: impl FnOnce(&mut History)) -> Self {
        let mut history = self.history.clone();
        go(&mut history);
        Self::new(self.players, history)
    }
}
