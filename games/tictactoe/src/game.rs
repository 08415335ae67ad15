//! A history with its players: who may move, and when.

use crate::{History, Level, Mark, Move, NodeId, Position, Status, Variant};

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

    /// Whether the next move in `position` is a person's to make.
    pub fn is_persons_turn(self, position: Position) -> bool {
        matches!(position.status(), Status::Turn(mark) if self.person().is_none_or(|person| person == mark))
    }

    /// The kind of opponent, as saved games and scores of the classic variant name it.
    pub fn key(self) -> &'static str {
        self.key_in(Variant::Classic)
    }

    pub fn key_in(self, variant: Variant) -> &'static str {
        self.level().map_or("friend", |level| level.key_in(variant))
    }
}

/// A change to a game of either variant, for [`Game::reduce`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Game),
    Play(Move),
    /// The move comes from [`Game::ready_reply`], or else from a search.
    PlayComputer(Move),
    GoTo(NodeId),
    GoToMove(usize),
    /// Removes this position and all that follow from it.
    Delete(NodeId),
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
        Self {
            players,
            history,
            just_moved: false,
            just_ended: false,
        }
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn variant(&self) -> Variant {
        self.history.variant()
    }

    /// Whether a person has moved, on any line.
    pub fn has_begun(&self) -> bool {
        self.history.goes_beyond(self.opening_moves())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.players.is_persons_turn(self.history.position())
    }

    /// Whether the computer owes a move. It owes none to someone who is looking at the past.
    pub fn awaits_computer(&self) -> bool {
        let in_the_present = self.just_moved || self.history.next_move().is_none();
        in_the_present && !self.history.position().is_over() && !self.is_persons_turn()
    }

    /// Whether the last action was a move that reached an ending for the first time.
    pub fn just_ended(&self) -> bool {
        self.just_ended
    }

    /// The move that the computer owes, if it takes no search: the one it made here before, or
    /// its choice in a classic game.
    pub fn ready_reply(&self, seed: u64) -> Option<Move> {
        if !self.awaits_computer() {
            return None;
        }
        self.history
            .next_move()
            .or_else(|| match self.history.position() {
                Position::Classic(board) => {
                    self.players.level()?.choose(&board, seed).map(Move::from)
                }
                Position::Ultimate(_) => None,
            })
    }

    /// The game after `action`, or `None` if the action does not fit.
    pub fn reduce(&self, action: Action) -> Option<Self> {
        match action {
            Action::Start(game) => Some(Self::new(game.players, game.history)),
            Action::Play(mv) if self.is_persons_turn() => self.play(mv),
            Action::PlayComputer(mv) if self.awaits_computer() => self.play(mv),
            Action::GoTo(node) => Some(self.jump(|history| history.go_to(node))),
            Action::GoToMove(number) => Some(self.jump(|history| history.go_to_move(number))),
            Action::Delete(node) if self.history.can_delete(node) => {
                Some(self.jump(|history| history.delete(node)))
            }
            Action::Play(_) | Action::PlayComputer(_) | Action::Delete(_) => None,
        }
    }

    /// How many moves the computer makes before the person's first.
    fn opening_moves(&self) -> usize {
        usize::from(self.players.person() == Some(Mark::O))
    }

    fn play(&self, mv: Move) -> Option<Self> {
        let mut history = self.history.clone();
        history.play(mv).ok()?;
        let just_ended = history.endings() > self.history.endings();
        Some(Self {
            players: self.players,
            history,
            just_moved: true,
            just_ended,
        })
    }

    fn jump(&self, go: impl FnOnce(&mut History)) -> Self {
        let mut history = self.history.clone();
        go(&mut history);
        Self::new(self.players, history)
    }
}
